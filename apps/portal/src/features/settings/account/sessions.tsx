import type { SessionView } from "@loopgate/spec";
import type { ReactNode } from "react";
import { useChange, usePaged } from "../../../api/queries";
import { Badge } from "../../../ui/badge";
import { Button } from "../../../ui/button";
import { Panel } from "../../../ui/page";
import { type Column, PagedList, Table } from "../../../ui/table";
import { RelativeTime } from "../../../ui/time";
import { toast, toastError } from "../../../ui/toast";
import { actionsColumn } from "../parts";

// In this order, because a browser also names those that it descends from.
const browsers = { Edge: /Edg\w*\//, Firefox: /Firefox|FxiOS/, Chrome: /Chrome|CriOS/, Safari: /Safari/ };
const systems = { iOS: /iPhone|iPad/, Android: /Android/, Windows: /Windows/, macOS: /Mac OS/, Linux: /Linux/ };
const methodWords: Record<SessionView["method"], string> = {
  link: "A link",
  password: "Password",
  oidc: "Single sign-on",
};

function deviceOf(userAgent: string): string {
  const names = [browsers, systems].map((table) => Object.entries(table).find(([, mark]) => mark.test(userAgent))?.[0]);
  return names.filter(Boolean).join(" on ") || "An unknown browser";
}

function SignOut({ session_id }: { session_id: string }): ReactNode {
  const revoke = useChange("revoke_session", { onSuccess: () => toast("Signed out there"), onError: toastError });
  return (
    <Button size="sm" busy={revoke.isPending} onClick={() => revoke.mutate({ session_id })}>
      Sign out
    </Button>
  );
}

const columns: Column<SessionView>[] = [
  { header: "Browser", cell: ({ user_agent }) => deviceOf(user_agent), className: "font-medium" },
  { header: "Signed in with", cell: ({ method }) => methodWords[method], phone: "hidden" },
  { header: "Last used", cell: ({ last_used_at }) => <RelativeTime at={last_used_at} />, phone: "labelled" },
  { header: "Expires", cell: ({ expires_at }) => <RelativeTime at={expires_at} />, phone: "hidden" },
  {
    ...actionsColumn,
    cell: ({ current, session_id }) =>
      current ? (
        <Badge tone="ok" className="max-w-none">
          This one
        </Badge>
      ) : (
        <SignOut session_id={session_id} />
      ),
  },
];

export function Sessions(): ReactNode {
  return (
    <Panel flush title="Where you are signed in">
      <PagedList paged={usePaged("list_sessions", {})} empty={null}>
        {(sessions) => <Table label="Sessions" columns={columns} rows={sessions} rowKey={(row) => row.session_id} />}
      </PagedList>
    </Panel>
  );
}
