import type { KeyView } from "@loopgate/spec";
import { Bot, KeyRound, Plus, Trash2, User } from "lucide-react";
import type { ReactNode } from "react";
import { usePaged } from "../../../api/queries";
import { useSession } from "../../../api/session";
import { IconTile } from "../../../ui/badge";
import { Panel } from "../../../ui/page";
import { Empty } from "../../../ui/states";
import { type Column, PagedList, Table } from "../../../ui/table";
import { RelativeTime } from "../../../ui/time";
import { actionsColumn, DialogButton, RemoveDialog, RowActions } from "../parts";
import { grantWords } from "./grants";
import { NewKeyDialog } from "./new-key";

const columns: Column<KeyView>[] = [
  {
    header: "Key",
    cell: ({ name, kind, prefix, person_id, person_name, made_by, assistant }) => (
      <div className="flex items-center gap-3">
        <IconTile icon={kind === "agent" ? Bot : User} />
        <div className="wrap-anywhere">
          <p className="font-medium">{name}</p>
          <p className="text-muted">
            {kind === "agent" ? "An agent for" : "Personal key of"} {person_name} ·{" "}
            {assistant ? (
              `connected from ${new URL(assistant.returns_to).host}`
            ) : (
              <code className="whitespace-nowrap text-xs">{prefix ? `${prefix}…` : "LOOPGATE_ADMIN_KEY"}</code>
            )}
          </p>
          {made_by && made_by.person_id !== person_id && (
            <p className="text-warn">
              Made by {made_by.name} ({made_by.email})
            </p>
          )}
        </div>
      </div>
    ),
  },
  {
    header: "May",
    phone: "hidden",
    cell: ({ grants }) =>
      grants.includes("admin") ? "Everything" : grants.map((it) => grantWords[it].short).join(", "),
  },
  {
    header: "Last used",
    phone: "labelled",
    className: "text-muted",
    cell: ({ last_used_at }) => (last_used_at ? <RelativeTime at={last_used_at} /> : "never"),
  },
  {
    ...actionsColumn,
    cell: ({ key_id, name }) => (
      <RowActions>
        <DialogButton iconOnly icon={Trash2} label={`Revoke ${name}`}>
          {(close) => (
            <RemoveDialog
              title={`Revoke ${name}?`}
              description="Whatever uses this key is shut out at once. The loops that it proposed go on."
              submitLabel="Revoke"
              done="The key is revoked"
              operation="revoke_key"
              input={{ key_id }}
              onClose={close}
            />
          )}
        </DialogButton>
      </RowActions>
    ),
  },
];

export function KeysPage(): ReactNode {
  const { portal_url } = useSession();
  const newKey = (
    <DialogButton icon={Plus} label="New key">
      {(close) => <NewKeyDialog onClose={close} />}
    </DialogButton>
  );
  const empty = (
    <Empty icon={KeyRound} title="No keys yet">
      Make one to connect Claude Code, Codex, Cursor or any other agent that speaks MCP.
    </Empty>
  );
  return (
    <Panel
      flush
      title="Keys"
      description={
        <>
          An agent's key proposes. It can never approve a loop or answer a card. Give an assistant that takes no key the
          address <code className="wrap-anywhere text-xs">{portal_url}/mcp</code>
        </>
      }
      actions={newKey}
    >
      <PagedList paged={usePaged("list_keys", {})} empty={empty}>
        {(keys) => <Table label="Keys" columns={columns} rows={keys} rowKey={({ key_id }) => key_id} />}
      </PagedList>
    </Panel>
  );
}
