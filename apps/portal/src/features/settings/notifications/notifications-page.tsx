import type { NotificationView } from "@loopgate/spec";
import { Ban, BellOff, CircleCheck, CircleX, Clock } from "lucide-react";
import type { ReactNode } from "react";
import { useOperation, usePaged } from "../../../api/queries";
import { useHasGrant } from "../../../api/session";
import { Panel } from "../../../ui/page";
import { Empty, Loaded } from "../../../ui/states";
import { type Look, LookBadge } from "../../../ui/status";
import { type Column, PagedList, Table } from "../../../ui/table";
import { RelativeTime } from "../../../ui/time";
import { Channels } from "./channels";
import { Choices } from "./choices";
import { channelLooks } from "./words";

const deliveryLooks: Record<NotificationView["status"], Look> = {
  pending: { label: "Pending", tone: "accent", icon: Clock },
  sent: { label: "Sent", tone: "ok", icon: CircleCheck },
  failed: { label: "Failed", tone: "danger", icon: CircleX },
  dropped: { label: "Not needed", tone: "neutral", icon: Ban, meaning: "It was settled before it could be sent." },
};

const columns: Column<NotificationView>[] = [
  {
    header: "Message",
    className: "w-full md:max-w-0",
    cell: ({ subject, channel, to, connection, error, status, next_attempt_at }) => (
      <>
        <p className="truncate font-medium">{subject}</p>
        <p className="truncate text-muted">
          {channelLooks[channel].label} to {to ?? connection}
        </p>
        {error && status !== "sent" && (
          <p className="their-text text-danger">
            {error}{" "}
            {next_attempt_at && (
              <span className="text-muted">
                Next try <RelativeTime at={next_attempt_at} />.
              </span>
            )}
          </p>
        )}
      </>
    ),
  },
  { header: "Status", cell: ({ status }) => <LookBadge look={deliveryLooks[status]} /> },
  { header: "When", cell: (row) => <RelativeTime at={row.sent_at ?? row.created_at} />, className: "text-muted" },
];

export function NotificationsPage(): ReactNode {
  const isAdmin = useHasGrant("admin");
  const deliveries = usePaged("list_notifications", { limit: 10 });
  const empty = (
    <Empty icon={BellOff} title="Nothing has been sent">
      Each message is listed here, with the reason if it did not arrive.
    </Empty>
  );
  return (
    <Loaded query={useOperation("get_notification_channels", {})}>
      {(carriers) => (
        <>
          <div className={isAdmin ? "grid grid-cols-1 items-start gap-5 lg:grid-cols-[3fr_2fr]" : undefined}>
            <Choices carriers={carriers} />
            {isAdmin && <Channels carriers={carriers} />}
          </div>
          <Panel flush title="Recent deliveries" description={isAdmin && "To everyone in this Mind."}>
            <PagedList paged={deliveries} empty={empty}>
              {(rows) => (
                <Table label="Deliveries" columns={columns} rows={rows} rowKey={(row) => row.notification_id} />
              )}
            </PagedList>
          </Panel>
        </>
      )}
    </Loaded>
  );
}
