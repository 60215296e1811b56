import type { ConnectionKind, ConnectionView } from "@loopgate/spec";
import { type ReactNode, useState } from "react";
import { useChange } from "../../../api/queries";
import { FormDialog } from "../../../ui/dialog";
import { Checkbox, Field, TextInput } from "../../../ui/form";
import { Notice } from "../../../ui/notice";
import { LoopsPaused } from "../loops-paused";
import { closeWith, useFields, useWholeList } from "../parts";
import { useHeaders } from "./headers";
import { connectionKinds, type SecretName } from "./kinds";
import { useOAuth } from "./oauth";
import { SecretField } from "./secret-field";

const REPLACED_BY_OAUTH = { api_key: null, username: null, password: null };

/** What is typed replaces a secret, null removes it, and one that is left out stays. */
type SecretEdits = Partial<Record<SecretName, string | null>>;

interface ConnectionDialogProps {
  kind: ConnectionKind;
  stored?: ConnectionView;
  onClose(): void;
}

export function ConnectionDialog({ kind, stored, onClose }: ConnectionDialogProps): ReactNode {
  const { label, address = "", addressHint, secrets, rarerSecrets = {}, fields } = connectionKinds[kind];
  const [{ name, base_url, from, graphql_path }, bind] = useFields({
    graphql_path: stored?.graphql_path ?? "",
    name: stored?.name ?? "",
    base_url: stored?.base_url ?? address,
    from: stored?.from ?? "",
  });
  const [edits, setEdits] = useState<SecretEdits>({});
  const [directReads, setDirectReads] = useState(stored?.direct_reads ?? false);
  const [plainLogin, setPlainLogin] = useState(stored?.allow_plain_login ?? false);
  // The gateway never sends stored secrets to a new address.
  const kept = stored && bare(base_url) === bare(stored.base_url) ? stored : undefined;
  const headers = useHeaders(stored?.header_names ?? [], kept !== undefined);
  const oauth = useOAuth(kind, stored?.oauth ?? null, kept !== undefined);
  const save = useChange("put_connection", { onSuccess: closeWith("The connection is saved", onClose) });
  // Saving under a name that exists would replace that connection.
  const namesake = useWholeList("list_connections").data?.find((other) => other.name === name.trim());
  const clash = !stored && namesake && save.isIdle ? "A connection has this name. Choose another." : undefined;

  const submit = (): void =>
    save.mutate({
      ...edits,
      ...(oauth.settings && REPLACED_BY_OAUTH),
      oauth: oauth.settings,
      name: name.trim(),
      kind,
      base_url: base_url.trim(),
      from: from.trim() || undefined,
      headers: headers.changes,
      direct_reads: directReads,
      graphql_path: graphql_path.trim() || null,
      allow_plain_login: plainLogin,
      keep_secrets: kept !== undefined,
    });
  const secretFields = (labels: Partial<Record<SecretName, string>>): ReactNode =>
    (Object.entries(labels) as [SecretName, string][])
      .filter(([secret]) => !(oauth.settings && secret in REPLACED_BY_OAUTH))
      .map(([secret, text]) => (
        <SecretField
          key={secret}
          label={text}
          isStored={Boolean(kept?.secrets_set.includes(secret)) && edits[secret] !== null}
          value={edits[secret] ?? ""}
          onChange={(value) => setEdits({ ...edits, [secret]: value === "" ? undefined : value })}
        />
      ));
  const directReadsBox = fields.includes("direct_reads") && (
    <Checkbox checked={directReads} onChange={(event) => setDirectReads(event.target.checked)}>
      Let agents read from it outside any approved loop
    </Checkbox>
  );
  return (
    <FormDialog
      title={stored ? `Edit ${stored.name}` : `New connection: ${label}`}
      description="Secrets are encrypted, and never shown again."
      submitLabel="Save"
      busy={save.isPending}
      blocked={clash}
      error={save.error}
      onSubmit={submit}
      onClose={onClose}
    >
      {!stored && (
        <Field label="Name" hint="What loops call it: letters, digits and dashes, such as shop." error={clash}>
          <TextInput required maxLength={64} autoCapitalize="none" autoComplete="off" {...bind("name")} />
        </Field>
      )}
      <Field label="Address" hint={addressHint}>
        <TextInput required inputMode="url" autoCapitalize="none" autoComplete="off" {...bind("base_url")} />
      </Field>
      {stored && !kept && (
        <Notice tone="warn" title="This is a new address">
          Enter its secrets again. They are not sent to another address.
        </Notice>
      )}
      {stored && !kept && <LoopsPaused connection={stored.name} />}
      {fields.includes("from") && (
        <Field label="Sender" hint="Such as Loopgate <loopgate@example.com>.">
          <TextInput required {...bind("from")} />
        </Field>
      )}
      {oauth.controls}
      {secretFields(secrets)}
      {fields.includes("allow_plain_login") && (
        <Checkbox checked={plainLogin} onChange={(event) => setPlainLogin(event.target.checked)}>
          Allow plain login: send the password unencrypted if the server offers no STARTTLS
        </Checkbox>
      )}
      {!fields.includes("headers") && directReadsBox}
      {fields.includes("headers") && (
        <details open={Boolean(stored?.header_names.length || stored?.graphql_path)}>
          <summary className="w-fit text-muted text-sm hover:text-ink">Headers and more</summary>
          <div className="mt-3 grid grid-cols-1 gap-4">
            {headers.controls}
            {secretFields(rarerSecrets)}
            {fields.includes("graphql_path") && (
              <Field
                label="GraphQL path"
                optional
                hint="Such as /graphql, or / for the address itself. Changing it pauses the loops that use it."
              >
                <TextInput autoCapitalize="none" autoComplete="off" {...bind("graphql_path")} />
              </Field>
            )}
            {directReadsBox}
          </div>
        </details>
      )}
    </FormDialog>
  );
}

function bare(address: string): string {
  return address.trim().replace(/\/+$/, "");
}
