import { type ConnectionKind, type OAuthInput, type OAuthView, serves } from "@loopgate/spec";
import { type ReactNode, useState } from "react";
import { useSession } from "../../../api/session";
import { Field, Select, TextInput } from "../../../ui/form";
import { useFields } from "../parts";
import { SecretField } from "./secret-field";

interface OAuthForm {
  controls: ReactNode;
  /** As `put_connection` takes them. */
  settings: OAuthInput | null;
}

export function useOAuth(kind: ConnectionKind, stored: OAuthView | null, areSecretsKept: boolean): OAuthForm {
  const { portal_url } = useSession();
  const [fields, bind] = useFields({
    grant: stored?.grant ?? "",
    token_url: stored?.token_url ?? "",
    authorize_url: stored?.authorize_url ?? "",
    client_id: stored?.client_id ?? "",
    scopes: stored?.scopes.join(" ") ?? "",
    params: new URLSearchParams(stored?.params).toString(),
  });
  const [secret, setSecret] = useState<string | null>("");
  if (!serves(kind, "oauth")) return { controls: null, settings: null };

  const grant = fields.grant as OAuthInput["grant"] | "";
  const asksPerson = grant === "authorization_code";
  const discovers = serves(kind, "oauth_discovery");
  const [token_url, client_id] = [fields.token_url.trim() || null, fields.client_id.trim() || null];
  // The gateway never sends a stored secret to another provider.
  const isSameClient = token_url === stored?.token_url && client_id === stored.client_id;
  const isSecretKept = areSecretsKept && isSameClient && stored.has_client_secret && secret !== null;
  const settings = grant && {
    grant,
    token_url,
    authorize_url: (asksPerson && fields.authorize_url.trim()) || null,
    client_id,
    client_secret: secret || (isSecretKept ? undefined : null),
    scopes: fields.scopes,
    params: Object.fromEntries(new URLSearchParams(fields.params.trim())),
  };
  const text = (name: keyof typeof fields, label: string, isOptional: boolean, hint?: string): ReactNode => (
    <Field label={label} optional={isOptional} hint={hint}>
      <TextInput required={!isOptional} autoCapitalize="none" autoComplete="off" {...bind(name)} />
    </Field>
  );
  const returnsTo = `Register this redirect address with the provider: ${portal_url}/settings/connections/callback`;
  const provider = (
    <>
      {asksPerson && text("authorize_url", "Authorization address", discovers, returnsTo)}
      {text("token_url", "Token address", discovers)}
      {text("client_id", "Client ID", discovers)}
      <SecretField label="Client secret" isStored={isSecretKept} value={secret ?? ""} onChange={setSecret} />
      {text("scopes", "Scopes", true, "With spaces between them.")}
      {text("params", "More parameters", true, "As in an address, such as access_type=offline&prompt=consent.")}
    </>
  );
  const controls = (
    <>
      <Field label="Signs in with" hint={asksPerson && "Save it, then press Connect."}>
        <Select {...bind("grant")}>
          <option value="">A fixed secret, or nothing</option>
          <option value="authorization_code">OAuth 2: a person consents</option>
          <option value="client_credentials">OAuth 2: client credentials</option>
        </Select>
      </Field>
      {grant && !discovers && provider}
      {grant && discovers && (
        <details open={!asksPerson || Boolean(stored?.client_id)}>
          <summary className="w-fit text-muted text-sm hover:text-ink">
            If the server does not tell its settings
          </summary>
          <div className="mt-3 grid grid-cols-1 gap-4">{provider}</div>
        </details>
      )}
    </>
  );
  return { controls, settings: settings || null };
}
