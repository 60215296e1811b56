import type { MonitorRange } from "@loopgate/spec";
import { keepPreviousData } from "@tanstack/react-query";
import { useNavigate, useSearch } from "@tanstack/react-router";
import { lazy, type ReactNode, Suspense } from "react";
import { useOperation } from "../../api/queries";
import { Page } from "../../ui/page";
import { Loaded, Loading } from "../../ui/states";
import { Segmented } from "../../ui/tabs";
import { LoopFilter } from "../cases/loop-filter";
import { Health } from "./health";
import { Queues, Workers } from "./machinery";
import { type MonitorFilters, rangeLabels } from "./search";

/** The figures are summed up at this pace, some time after the events that they count. */
const ROLLUP_MS = 5000;

const Plots = lazy(async () => ({ default: (await import("./plots")).Plots }));
const ranges = Object.entries(rangeLabels).map(([value, label]) => ({ value: value as MonitorRange, label }));

export function MonitorPage(): ReactNode {
  const filters = useSearch({ from: "/shell/monitor" });
  const { range = "24h", loop_id } = filters;
  const navigate = useNavigate();
  const filter = (change: MonitorFilters): void =>
    void navigate({ to: "/monitor", search: { ...filters, ...change }, replace: true });
  const query = useOperation(
    "get_monitor",
    { range, loop_id },
    { placeholderData: keepPreviousData, refetchInterval: ROLLUP_MS },
  );
  const actions = (
    <>
      <LoopFilter loopId={loop_id} onChange={(chosen) => filter({ loop_id: chosen })} />
      <Segmented label="Time range" value={range} choices={ranges} onChange={(chosen) => filter({ range: chosen })} />
    </>
  );
  return (
    <Page title="Monitor" actions={actions}>
      <Loaded query={query}>
        {(monitor) => (
          <>
            <Health monitor={monitor} isOneLoop={loop_id !== undefined} />
            <Suspense fallback={<Loading />}>
              <Plots monitor={monitor} loopId={loop_id} />
            </Suspense>
            <Queues queues={monitor.queues} />
            {monitor.system && <Workers system={monitor.system} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}
