import { Link, useNavigate, useSearch } from "@tanstack/react-router";
import { Plus, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { useOperation, usePaged } from "../../api/queries";
import { Button, buttonClass } from "../../ui/button";
import { SearchInput } from "../../ui/form";
import { LookFilter } from "../../ui/look-filter";
import { Page, Panel } from "../../ui/page";
import { Empty } from "../../ui/states";
import { rolloutLooks } from "../../ui/status";
import { PagedList } from "../../ui/table";
import { GettingStarted } from "./getting-started";
import { LoopTable } from "./loop-table";
import { type LoopFilters, statusFilters } from "./search";

export function LoopsPage(): ReactNode {
  const { search, status, rollout } = useSearch({ from: "/shell/loops" });
  const navigate = useNavigate();
  const show = (filters: LoopFilters): void => void navigate({ to: "/loops", search: filters, replace: true });
  const filter = (change: LoopFilters): void => show({ search, status, rollout, ...change });
  const paged = usePaged("list_loops", {
    search,
    rollout,
    status: status === "all" ? undefined : status,
    live: !status,
  });
  const isEmpty = paged.query.data?.items.length === 0;
  const hasNone = useOperation("list_loops", { limit: 1 }, { enabled: isEmpty }).data?.items.length === 0;

  if (isEmpty && hasNone) {
    return (
      <Page title="Loops">
        <GettingStarted />
      </Page>
    );
  }
  const compose = (
    <Link to="/compose" className={buttonClass()}>
      <Plus /> New loop
    </Link>
  );
  const empty = (
    <Empty
      icon={SearchX}
      title="No loop fits these filters"
      action={<Button onClick={() => show({ status: "all" })}>Show all loops</Button>}
    >
      Rejected and retired loops are left out unless you ask for them.
    </Empty>
  );
  return (
    <Page title="Loops" actions={compose}>
      <div className="flex flex-wrap gap-2">
        <SearchInput
          label="Search loops"
          value={search ?? ""}
          onSearch={(text) => filter({ search: text || undefined })}
          className="w-full sm:w-64"
        />
        <LookFilter
          label="Status"
          any="Not ended"
          looks={statusFilters}
          value={status}
          onChange={(value) => filter({ status: value })}
        />
        <LookFilter
          label="Rollout"
          any="Any rollout"
          looks={rolloutLooks}
          value={rollout}
          onChange={(value) => filter({ rollout: value })}
        />
      </div>
      <Panel flush>
        <PagedList paged={paged} empty={empty}>
          {(loops) => <LoopTable loops={loops} />}
        </PagedList>
      </Panel>
    </Page>
  );
}
