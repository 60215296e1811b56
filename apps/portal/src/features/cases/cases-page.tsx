import { Link, useNavigate, useSearch } from "@tanstack/react-router";
import { ListTree, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { usePaged } from "../../api/queries";
import { Button, buttonClass } from "../../ui/button";
import { LookFilter } from "../../ui/look-filter";
import { Page, Panel } from "../../ui/page";
import { Empty } from "../../ui/states";
import { caseStatusLooks, rolloutLooks } from "../../ui/status";
import { PagedList } from "../../ui/table";
import { CaseTable } from "./case-table";
import { LoopFilter } from "./loop-filter";
import type { CaseFilters } from "./search";

export function CasesPage(): ReactNode {
  const { loop_id, status, rollout } = useSearch({ from: "/shell/cases" });
  const filters = { loop_id, status, rollout };
  const navigate = useNavigate();
  const filter = (change: CaseFilters): void => {
    void navigate({ to: "/cases", search: { ...filters, ...change }, replace: true });
  };
  const paged = usePaged("list_cases", filters);
  const empty = Object.values(filters).some(Boolean) ? (
    <Empty
      icon={SearchX}
      title="No case fits these filters"
      action={<Button onClick={() => navigate({ to: "/cases" })}>Clear filters</Button>}
    />
  ) : (
    <Empty
      icon={ListTree}
      title="No cases yet"
      action={
        <Link to="/loops" className={buttonClass()}>
          See the loops
        </Link>
      }
    >
      A case is one run of a loop. The first appears here once a loop is approved and its time comes.
    </Empty>
  );
  return (
    <Page title="Cases" subtitle="Every run of every loop, newest first.">
      <div className="flex flex-wrap gap-2">
        <LoopFilter loopId={loop_id} onChange={(value) => filter({ loop_id: value })} />
        <LookFilter
          label="Status"
          any="Any status"
          looks={caseStatusLooks}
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
          {(cases) => <CaseTable cases={cases} withLoop />}
        </PagedList>
      </Panel>
    </Page>
  );
}
