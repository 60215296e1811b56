import type { Rollout } from "../loop/vocabulary";
import { type Circumstances, judgeCall, judgeRoom } from "./judge";
import type { Mandate, MandateVerdict } from "./schema";
import type { SentCall } from "./sent-call";
import { Tally } from "./tally";

/** A mutation that a workflow held (in `shadow`) or sent (`active`). */
export interface PastCall extends Circumstances {
  call: SentCall;
  at: number;
  rollout: Rollout;
}

/** What a mandate would have said of each of these calls, given oldest first, with its limits unused before them. */
export function tryMandate(mandate: Mandate, past: readonly PastCall[]): MandateVerdict[] {
  const tally = new Tally();
  return past.map(({ call, at, rollout, ...circumstances }) => {
    const judgement = judgeCall(mandate, call, circumstances);
    const { verdict, reason, charges } = judgeRoom(mandate, judgement, (charge) => tally.used(rollout, charge, at));
    tally.add(rollout, charges, at);
    return { verdict, reason };
  });
}
