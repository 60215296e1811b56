import type { CaseStatus, CaseTrigger, Json, JsonObject, Outcome, Rollout, StepError, StepView } from "@loopgate/spec";

// Regressions keep recordings for ever. Within a format, fields may be added but must keep their meaning.

/** What a step asked of the outside world. */
export type Subject = {
  node: string;
  id: string;
  /** The author wrote the id. */
  ownId: boolean;
  /** The action and its args before any edit, the role and prompt, the question, or the wait, as canonical JSON. */
  content: string;
  /** A digest of the `for_each` item. */
  item?: string;
};

/** One step that asked something of the outside world, and what came of it. */
export type Entry = Subject & {
  /** Null if the case ended first. */
  exit: "done" | "held" | "failed" | "rejected" | "timeout" | "max_spend_usd" | "max_daily_spend_usd" | null;
  output: Json;
  error: StepError | null;
  tookMs: number;
  /** Its turn among the steps that ended after a wait. Absent if it ended at once, or never. */
  order?: number;
  mutation?: boolean;
  /** A model chose the call. */
  chosen?: boolean;
  /** The autonomy rules put an action card before the call. */
  gated?: boolean;
  /** A mandate judged it. */
  mandated?: boolean;
  approval?: { fingerprint: string; args: JsonObject };
  /** The mutation may have taken effect, though the step did not succeed. */
  unsure?: boolean;
  /** A retry puts it to a person again, and does not take over what they said. */
  askAgain?: boolean;
  /** The fields of a question that had a default, and that its approvers emptied. */
  emptied?: string[];
  /** The rows of a question that was approved. */
  ticks?: { item: Json; isPicked: boolean }[];
  /** Answered on a shadow card. */
  rehearsed?: boolean;
  /** Taken from an earlier case. */
  reused?: boolean;
  model?: string;
  costMicros?: number;
  /** The room that it needed in the case's budget. */
  neededMicros?: number;
};

/** A change that a case meant to make, with its args before any edit. */
export type Mutation = {
  action: string;
  args: Json;
  how: "unasked" | "asked" | "held";
  /** Of a held one: a person would have had a say. Older recordings lack it. */
  asked?: boolean;
};

/** What a case did, as far as a replay compares it. */
export type ReplaySide = {
  status: CaseStatus;
  outcome: Outcome | null;
  mutations: Mutation[];
  steps: Pick<StepView, "id" | "node" | "status">[];
};

/** All that it takes to run a case again, under any spec, without the outside world. Plain JSON. */
export type Recording = {
  format: 1;
  case: {
    id: string;
    rollout: Rollout;
    startedAt: number;
    previousStartedAt: number | null;
    byAgent: boolean;
    starter?: string[];
  };
  inputs: JsonObject;
  /** The names of the inputs that its starter gave. The others came from defaults. */
  given?: string[];
  trigger: CaseTrigger;
  /** The limits that it ran under. Running into one tells nothing of what a higher one would have allowed. */
  limits: { wallClockMs: number; spendMicros: number; dailySpendMicros: number | null; openEscalations: number };
  /** In the order in which their steps began. */
  entries: Entry[];
  /** In a retry: what the earlier cases did that this one never came to. */
  unreached: Entry[];
  /** It was cancelled or ran out of time just as it was about to begin a step. */
  cutShort: boolean;
  ranOutOfTime: boolean;
  result: ReplaySide;
};
