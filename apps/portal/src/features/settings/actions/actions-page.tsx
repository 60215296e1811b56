import type { ActionView } from "@loopgate/spec";
import { Link, useNavigate, useSearch } from "@tanstack/react-router";
import { Import, SearchX } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useOperation, usePaged } from "../../../api/queries";
import { useHasGrant } from "../../../api/session";
import { Badge } from "../../../ui/badge";
import { Button, buttonClass } from "../../../ui/button";
import { SearchInput } from "../../../ui/form";
import { LookFilter } from "../../../ui/look-filter";
import { Notice } from "../../../ui/notice";
import { Panel } from "../../../ui/page";
import { Empty } from "../../../ui/states";
import { effectLooks, LookBadge } from "../../../ui/status";
import { type Column, PagedList, Table } from "../../../ui/table";
import { type ActionFilters, actionFilters } from "../search";
import { ActionDialog } from "./action-dialog";
import { ConfirmMany } from "./confirm-many";

export function ActionsPage(): ReactNode {
  const { search, show } = useSearch({ from: "/shell/settings/actions" });
  const navigate = useNavigate();
  const filter = (filters: ActionFilters): void =>
    void navigate({ to: "/settings/actions", search: filters, replace: true });
  const isAdmin = useHasGrant("admin");
  const [chosen, setChosen] = useState<ActionView>();
  const paged = usePaged(
    "list_actions",
    show === "unconfirmed" ? { search, confirmed: false } : { search, source: show },
  );
  const unconfirmed = useOperation("list_actions", { confirmed: false, limit: 1 }, { enabled: isAdmin });

  const columns: Column<ActionView>[] = [
    {
      header: "Action",
      className: "w-full md:max-w-0",
      cell: (action) => (
        <>
          <button
            type="button"
            onClick={() => setChosen(action)}
            className="stretched block max-w-full truncate text-left font-medium"
          >
            {action.action_id}
          </button>
          <p className="truncate text-muted">{action.description}</p>
        </>
      ),
    },
    {
      header: "Effect",
      cell: ({ effect, confirmed }) =>
        confirmed ? <LookBadge look={effectLooks[effect]} /> : <Badge tone="accent">To be confirmed</Badge>,
    },
    { header: "Source", cell: ({ source }) => actionFilters[source].label, className: "whitespace-nowrap text-muted" },
  ];
  const empty = (
    <Empty
      icon={SearchX}
      title={show === "unconfirmed" && !search ? "Nothing waits to be confirmed" : "No action fits these filters"}
      action={<Button onClick={() => filter({})}>Show all actions</Button>}
    />
  );
  const review =
    show === "unconfirmed" ? (
      <ConfirmMany actions={paged.query.data?.items.filter(({ confirmed }) => !confirmed) ?? []} />
    ) : (
      <Button size="sm" onClick={() => filter({ show: "unconfirmed" })}>
        Review them
      </Button>
    );
  return (
    <>
      <div className="flex flex-wrap gap-2">
        <SearchInput
          label="Search actions"
          value={search ?? ""}
          onSearch={(text) => filter({ show, search: text || undefined })}
          className="w-full sm:w-64"
        />
        <LookFilter
          label="Show"
          any="All actions"
          looks={actionFilters}
          value={show}
          onChange={(value) => filter({ search, show: value })}
        />
        {isAdmin && (
          <Link to="/settings/actions/import" className={`${buttonClass({ variant: "primary" })} ml-auto`}>
            <Import /> Import
          </Link>
        )}
      </div>
      {Boolean(unconfirmed.data?.items.length) && (
        <Notice tone="accent" title="Some actions wait for you to confirm what they do" action={review}>
          Until then each is treated as a change that cannot be undone, whatever it claims.
        </Notice>
      )}
      <Panel flush>
        <PagedList paged={paged} empty={empty}>
          {(actions) => <Table label="Actions" columns={columns} rows={actions} rowKey={(row) => row.action_id} />}
        </PagedList>
      </Panel>
      {chosen && <ActionDialog action={chosen} onClose={() => setChosen(undefined)} />}
    </>
  );
}
