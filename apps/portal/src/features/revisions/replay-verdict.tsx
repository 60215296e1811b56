import { describeReplay, type ReplayView } from "@loopgate/spec";
import { CircleHelp, Equal, EqualNot } from "lucide-react";
import type { ReactNode } from "react";
import { Notice } from "../../ui/notice";

const looks = {
  differs: { tone: "warn", icon: EqualNot },
  untested: { tone: "held", icon: CircleHelp },
  same: { tone: "ok", icon: Equal },
} as const;

/** What a replay found, and what stands behind that. */
export function ReplayVerdict({ replay }: { replay: ReplayView }): ReactNode {
  const { headline, grounds } = describeReplay(replay);
  return (
    <Notice {...looks[replay.verdict]} title={headline}>
      {grounds.join(" ")}
    </Notice>
  );
}
