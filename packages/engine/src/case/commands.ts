import type {
  CallingTurn,
  Charge,
  Effect,
  Input,
  Json,
  JsonObject,
  ModelRoute,
  PickRow,
  Rollout,
  SentCall,
} from "@loopgate/spec";
import type { CallResult } from "./events";
import type { CaseState } from "./state";

export interface CardRequest {
  cardId: string;
  kind: "question" | "action" | "uncertain" | "escalation";
  /** Null for an escalation, which outlives its case. */
  step: number | null;
  question: string;
  details: Json;
  /** With their defaults' templates filled in. */
  fields: Input[];
  pick?: PickRow[] | undefined;
  action: string | null;
  effect: Effect | null;
  args: Json;
  /** On an action card: why the mandate does not cover the call. */
  reason?: string | undefined;
  /** Shadow if the case or its loop is. */
  rollout: Rollout;
  /** `owner`, email addresses in lower case, and `team:<name>`. */
  audience: string[];
  approvals: number;
  expiresAt: number | null;
}

export interface ActionRequest {
  kind: "action";
  action: string;
  args: JsonObject;
}

export interface ModelRequest {
  kind: "model";
  route: ModelRoute;
  prompt: string;
  system?: string;
  outputSchema?: JsonObject;
  maxOutputTokens: number;
  /** Of an agent's turn. With it, the output may be a `CallingTurn`. */
  conversation?: Conversation;
}

export interface ToolResult {
  text: string;
  isError: boolean;
}

/** What follows the prompt. Each request of one agent's step begins as the one before it did, so it can be cached. */
export interface Conversation {
  /** The same over all of its turns. */
  key: string;
  tools: { name: string; description: string; schema: JsonObject }[];
  /** A result for each call, in their order. */
  turns: (CallingTurn & { results: ToolResult[] })[];
}

export type CallRequest = ActionRequest | ModelRequest;

/** One attempt, which has passed the gate and has its spend reserved. */
export interface Call {
  step: number;
  attempt: number;
  /** The same over every attempt of the step. */
  idempotencyKey: string;
  timeoutMs: number;
  request: CallRequest;
}

/** What the caller must do, in order, for a transition to take effect. */
export type Command =
  | { type: "open_card"; card: CardRequest }
  | { type: "close_card"; cardId: string; status: "expired" | "withdrawn" }
  /** Offer the step the queue of its case's key, with `deliveries`. The case asks to be woken until that is done. */
  | { type: "listen"; step: number }
  /** This delivery, which was offered, leaves the queue and starts no case. */
  | { type: "take_delivery"; seq: number }
  /** The intent is stored and nothing has left. Send `begin_call` when there is room to make it. */
  | { type: "call_ready"; step: number; request: CallRequest }
  /** Make this call once the transition is durable, and report it with `call_result`. */
  | { type: "perform_call"; call: Call }
  /** The step's call is no longer ready or under way, whatever the reason. A retry is a new `call_ready`. */
  | { type: "call_over"; step: number }
  /** The call waits. Send `halts_changed` once this halt is lifted. */
  | { type: "call_halted"; haltId: string }
  /** Add to the lineage's spend for a UTC day (`2026-01-31`). Settling below a reservation is negative. */
  | { type: "spend"; day: string; micros: number }
  /** The mandate let this call through unasked, or would have outside shadow. It must be counted in the same commit. */
  | { type: "count_call"; step: number; at: number; rollout: Rollout; call: SentCall; charges: Charge[] }
  /** A result came for an attempt that was already given up. It belongs in the audit log. */
  | { type: "late_result"; step: number; result: CallResult };

export interface Transition {
  /** The very state that was given, if nothing changed. */
  state: CaseState;
  commands: Command[];
}
