import type { EarlierTry, JsonObject, ModelRoute } from "@loopgate/spec";
import type { Move, Talk } from "../agent/moves";
import type { Entry } from "../recording/format";

export type SpendBudget = "max_spend_usd" | "max_daily_spend_usd";

/** How a step ended, which picks the route that follows it. */
export type Exit = "done" | "held" | "failed" | "rejected" | "timeout" | SpendBudget;

/** The owner's yes to one call. It covers the action only as it was then. */
type Approval = { fingerprint: string; args: JsonObject };

/** What only the engine reads about a step. Plain JSON. */
export type StepMemo = {
  /** What an open step waits for. */
  phase?: "timer" | "event" | "card" | "ready" | "under_way" | "pending" | "backoff" | "halted";
  deadline?: number;
  exit?: Exit;
  /** Its output is not known: it was held without a `shadow_output`, or is made from such a step's. */
  blind?: boolean;
  /** Its result comes from outside the engine, so a recording keeps it. */
  outside?: boolean;
  /** Its turn among the steps that ended after a wait. Absent if it ended at once. */
  order?: number;
  /** A digest of the `for_each` item that it ran for. */
  item?: string;
  /** Of an agent's turn: a digest of the conversation before it. */
  digest?: string;

  /** While a `wait_event` has yet to see its key's queue: the number of the last delivery that it has seen. */
  seen?: number;
  /** Why `match` could not tell of a delivery. */
  doubt?: string;
  /** How long after the step began its delivery arrived, whenever that was taken. */
  tookMs?: number;

  card?: "question" | "action" | "uncertain";
  /** The positions of the rows that its approvers left ticked. */
  picked?: number[];
  /** Its card was a shadow one, so its real audience never saw it. */
  rehearsed?: boolean;
  /** The autonomy rules put an action card before this call, or would have outside shadow. */
  gated?: boolean;
  /** The fingerprint of the action on the open card. */
  shown?: string;
  /** It has taken its room in the mandate's limits. */
  counted?: boolean;
  approval?: Approval;
  /** In a retry: why a person must see this call first, whatever the loop may do unasked. */
  earlier?: EarlierTry;
  /** The args before an approver edited them. */
  intended?: JsonObject;

  /** Tries that came to nothing since the step began, or since a person said to retry. */
  misses?: number;
  /** While it waits under a halt: when its backoff ends. */
  retryAt?: number;
  /** The latest attempt may be repeated without asking. */
  repeatable?: boolean;
  /** An earlier attempt of this mutation may have taken effect. */
  unsure?: boolean;
  /** Attempts that were given up without a result. */
  lost?: number[];
  reservation?: { day: string; micros: number; route?: Pick<ModelRoute, keyof ModelRoute> };
  costMicros?: number;
  /** Its cost at the moment of its latest reservation: the room that it needed in the budget. */
  neededMicros?: number;
};

/** One line of execution: the case's own list of nodes, one item of a `for_each`, or one move of an agent. */
export type Lane = {
  id: number;
  /** For an item or a move: the lane that runs its `for_each` or agent, that step's position, and which one it is. */
  within?: { lane: number; step: number; index: number; move?: Move };
  /** The index of its current node in its list. */
  at: number;
  /** The step of that node, once it has begun. */
  step: number | null;
  /** While that step is a `for_each`: how many items have begun, and how many are still going. */
  items?: { begun: number; open: number };
  /** While that step is an agent. */
  talk?: Talk;
  /** By node index: the position of its last finished visit, and the number of visits. */
  visits: Record<number, [position: number, count: number]>;
};

/** Where the case stands in its program. Only the engine reads it. Plain JSON, and small: it is written at every commit. */
export type Progress = {
  lanes: Lane[];
  /** The lanes that can move, in the order in which they will. */
  queue: number[];
  lanesMade: number;
  /** Steps that count toward `max_nodes_per_case`. */
  counted: number;
  /** The size of all args and outputs. */
  bytes: number;
  /** How many steps have ended after a wait. */
  wakes: number;
  /** If it was started by hand: the entries of an audience that named that person then. */
  starter?: string[];
  byAgent: boolean;
  previousStartedAt: number | null;
  /** The names of the inputs that its starter gave, which a replay keeps. */
  given?: string[];
  /** In a retry: what the earlier cases did that this one has not come to yet. */
  reusable?: Entry[];
  /** It was cancelled or ran out of time just as it was about to begin a step. */
  cutShort?: boolean;
};
