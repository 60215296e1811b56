import type { ConnectionKind, ConnectionView } from "@loopgate/spec";
import { useMutation } from "@tanstack/react-query";
import { Pencil, Plug, Plus, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { gateway } from "../../../api/client";
import { usePaged } from "../../../api/queries";
import { formatDuration } from "../../../lib/format";
import { IconTile } from "../../../ui/badge";
import { Button } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { ErrorNotice, Notice } from "../../../ui/notice";
import { Panel } from "../../../ui/page";
import { Empty } from "../../../ui/states";
import { PagedList } from "../../../ui/table";
import { DialogButton, RemoveDialog, RowActions } from "../parts";
import { ConnectButton } from "./connect-button";
import { ConnectionDialog } from "./connection-dialog";
import { connectionKinds } from "./kinds";

export function ConnectionsPage(): ReactNode {
  const add = (
    <DialogButton icon={Plus} label="New connection">
      {(close) => <NewConnection onClose={close} />}
    </DialogButton>
  );
  const empty = (
    <Empty icon={Plug} title="No connections yet">
      Add the services that loops may reach: an API, an MCP server, a model, Slack or email.
    </Empty>
  );
  return (
    <Panel
      flush
      title="Connections"
      description="Loops and agents know only the name. The address and secrets stay here."
      actions={add}
    >
      <PagedList paged={usePaged("list_connections", {})} empty={empty}>
        {(connections) => (
          <ul aria-label="Connections" className="divide-y">
            {connections.map((connection) => (
              <Row key={connection.name} connection={connection} />
            ))}
          </ul>
        )}
      </PagedList>
    </Panel>
  );
}

function Row({ connection }: { connection: ConnectionView }): ReactNode {
  const { name, kind, base_url, oauth, warnings, updated_at } = connection;
  const test = useMutation({ mutationFn: (_version: string) => gateway.call("test_connection", { name }) });
  // A result says nothing of a connection that was edited since.
  const result = test.variables === updated_at && test.data;
  return (
    <li className="grid grid-cols-1 gap-2.5 px-4 py-2.5 text-sm">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <IconTile icon={connectionKinds[kind].icon} />
        <div className="min-w-0 flex-1 basis-56">
          <p className="wrap-anywhere font-medium">
            {name} <span className="ml-1 font-normal text-muted">{connectionKinds[kind].label}</span>
          </p>
          <p className="truncate text-muted">{base_url}</p>
        </div>
        <div className="max-sm:ml-10">
          <RowActions>
            {oauth?.connected && oauth.grant === "authorization_code" && (
              <ConnectButton name={name} size="sm" label="Reconnect" />
            )}
            <Button size="sm" aria-label={`Test ${name}`} busy={test.isPending} onClick={() => test.mutate(updated_at)}>
              Test
            </Button>
            <DialogButton iconOnly icon={Pencil} label={`Edit ${name}`}>
              {(close) => <ConnectionDialog kind={kind} stored={connection} onClose={close} />}
            </DialogButton>
            <DialogButton iconOnly icon={Trash2} label={`Remove ${name}`}>
              {(close) => (
                <RemoveDialog
                  title={`Remove ${name}?`}
                  description="Its secrets are erased. It cannot be removed while something uses it."
                  submitLabel="Remove"
                  done="The connection is removed"
                  operation="delete_connection"
                  input={{ name }}
                  onClose={close}
                />
              )}
            </DialogButton>
          </RowActions>
        </div>
      </div>
      {oauth && !oauth.connected && (
        <Notice tone="warn" title="Not connected" action={<ConnectButton name={name} variant="primary" />}>
          Calls over it wait until its provider has granted access.
        </Notice>
      )}
      {warnings.map((warning) => (
        <Notice key={warning} tone="warn" title="Check this connection">
          {warning}
        </Notice>
      ))}
      {result && (
        <Notice
          role="status"
          tone={result.ok ? "ok" : "danger"}
          title={result.ok ? `It answered in ${formatDuration(result.duration_ms)}` : "The test failed"}
        >
          <p className="their-text">{result.detail}</p>
        </Notice>
      )}
      <ErrorNotice error={test.error} />
    </li>
  );
}

function NewConnection({ onClose }: { onClose(): void }): ReactNode {
  const [kind, setKind] = useState<ConnectionKind>();
  if (kind) return <ConnectionDialog kind={kind} onClose={onClose} />;
  return (
    <Dialog title="Connect to" onClose={onClose}>
      <div className="grid gap-2 sm:grid-cols-2">
        {Object.entries(connectionKinds).map(([value, { label, icon, about }]) => (
          <button
            key={value}
            type="button"
            onClick={() => setKind(value as ConnectionKind)}
            className="flex items-start gap-3 rounded-xl border p-3 text-left text-sm hover:bg-sunken"
          >
            <IconTile tone="accent" icon={icon} />
            <span>
              <span className="block font-medium">{label}</span> <span className="text-muted">{about}</span>
            </span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
