import { type ConnectionView, decodeFile, type InputOf, serves } from "@loopgate/spec";
import { useMutation } from "@tanstack/react-query";
import { Link, useNavigate, useSearch } from "@tanstack/react-router";
import { Plug } from "lucide-react";
import { type ReactNode, useState } from "react";
import { gateway } from "../../../api/client";
import { useHasGrant } from "../../../api/session";
import { buttonClass } from "../../../ui/button";
import { Field, Select, TextInput } from "../../../ui/form";
import { Panel } from "../../../ui/page";
import { Empty, Loaded } from "../../../ui/states";
import { connectionKinds } from "../connections/kinds";
import { InlineForm, useWholeList } from "../parts";
import { ForAdmins } from "../settings-layout";
import { Picker } from "./picker";

export function ImportPage(): ReactNode {
  return useHasGrant("admin") ? <Sources /> : <ForAdmins />;
}

function Sources(): ReactNode {
  const { connection: name } = useSearch({ from: "/shell/settings/actions/import" });
  const add = (
    <Link to="/settings/connections" className={buttonClass({ variant: "primary" })}>
      Go to connections
    </Link>
  );
  return (
    <Loaded query={useWholeList("list_connections")}>
      {(connections) => {
        const sources = connections.filter(({ kind }) => serves(kind, "imports"));
        const source = sources.find((each) => each.name === name) ?? sources[0];
        if (source) return <Importer sources={sources} source={source} />;
        return (
          <Panel flush>
            <Empty icon={Plug} title="There is nothing to import from" action={add}>
              First connect an MCP server, or an HTTP service that has an OpenAPI document.
            </Empty>
          </Panel>
        );
      }}
    </Loaded>
  );
}

function Importer({ sources, source }: { sources: ConnectionView[]; source: ConnectionView }): ReactNode {
  const navigate = useNavigate({ from: "/settings/actions/import" });
  const [address, setAddress] = useState("");
  const [file, setFile] = useState<File>();
  const { name, kind } = source;
  const preview = useMutation({
    async mutationFn() {
      const document = file
        ? { document: decodeFile(new Uint8Array(await file.arrayBuffer())) }
        : { document_url: address.trim() };
      const origin: InputOf<"preview_import"> = { name, ...(kind === "http" && document) };
      return { origin, offers: (await gateway.call("preview_import", origin)).items };
    },
  });
  return (
    <>
      <Panel
        title="Import actions"
        description="From the tools of an MCP server, or from an OpenAPI or Swagger document."
      >
        <InlineForm submitLabel="List what it offers" change={preview} onSubmit={() => preview.mutate()}>
          <div className="grid gap-4 lg:grid-cols-3">
            <Field label="Connection">
              <Select
                value={name}
                onChange={(event) => navigate({ search: { connection: event.target.value }, replace: true })}
              >
                {sources.map((each) => (
                  <option key={each.name} value={each.name}>
                    {each.name} ({connectionKinds[each.kind].label})
                  </option>
                ))}
              </Select>
            </Field>
            {kind === "http" && (
              <>
                <Field label="Its OpenAPI document" hint="A URL, or a path on the connection such as /openapi.json.">
                  <TextInput required={!file} value={address} onChange={(event) => setAddress(event.target.value)} />
                </Field>
                <Field label="Or a file" hint="JSON or YAML under 1 MB. Give a larger one by its URL.">
                  <TextInput
                    type="file"
                    accept=".json,.yaml,.yml"
                    onChange={(event) => setFile(event.target.files?.[0])}
                    className="text-muted file:mr-3 file:h-full file:font-medium file:text-ink"
                  />
                </Field>
              </>
            )}
          </div>
        </InlineForm>
      </Panel>
      {preview.data?.origin.name === name && <Picker {...preview.data} />}
    </>
  );
}
