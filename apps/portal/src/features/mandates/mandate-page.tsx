import type { LoopView } from "@loopgate/spec";
import { Link, useParams } from "@tanstack/react-router";
import { Lock } from "lucide-react";
import { lazy, type ReactNode, Suspense } from "react";
import { useOperation } from "../../api/queries";
import { Notice } from "../../ui/notice";
import { Page } from "../../ui/page";
import { Loaded, Loading } from "../../ui/states";
import { useManageBar } from "../loops/state";
import { MandatePanel } from "./on-demand";

// It judges calls in the browser, which takes the spec's libraries.
const Opening = lazy(async () => ({ default: (await import("./editor/opening")).Opening }));

export function MandatePage(): ReactNode {
  const { loop_id } = useParams({ from: "/shell/loops/$loop_id/mandate" });
  return (
    <Loaded query={useOperation("get_loop", { loop_id })}>{(loop) => <Mandate key={loop_id} loop={loop} />}</Loaded>
  );
}

function Mandate({ loop }: { loop: LoopView }): ReactNode {
  const bar = useManageBar(loop);
  return (
    <Page
      title="Mandate"
      tabTitle={`Mandate of ${loop.name}`}
      subtitle="What this loop may change without asking. No revision can widen it."
      trail={[
        <Link key="loops" to="/loops">
          Loops
        </Link>,
        <Link key="loop" to="/loops/$loop_id" params={{ loop_id: loop.loop_id }} activeOptions={{ exact: true }}>
          {loop.name}
        </Link>,
      ]}
    >
      {bar ? (
        <>
          <Notice icon={Lock}>{bar}</Notice>
          <MandatePanel loop={loop} />
        </>
      ) : (
        <Suspense fallback={<Loading />}>
          <Opening loop={loop} />
        </Suspense>
      )}
    </Page>
  );
}
