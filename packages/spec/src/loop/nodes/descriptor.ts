import type { z } from "zod";
import type { Json } from "../../json";
import type { Checking, Placement } from "../check/draft";
import type { ModelRole } from "../vocabulary";
import type { ChangeRule } from "./change-rules";
import type { Audience, commonNodeFields } from "./common";

/** How a case can leave a node. `item` is a for_each's way into its own nodes. */
export type Way = "skipped" | "done" | "failed" | "rejected" | "timeout" | "item";
export type Ending = "completed" | "failed" | "escalated" | "rejected";

/** One field of a node, as compose checks it, the engine reads it and the diff judges it. */
export interface Field {
  /** Follows "In this step,". */
  label: string;
  /**
   * `templates`: any JSON, whose strings may hold templates. `value`: the same, but a string must be exactly one
   * template, since text would be of no use. `inputs`: a form, whose defaults may hold templates. `own`: templates
   * with more names in scope, which the kind's `check` sees to.
   */
  holds?: "templates" | "value" | "own" | "duration" | "audience" | "inputs" | "route";
  /** Its value in a diff's words, where the start of its JSON would say little. */
  show?(value: Json): string;
  /** What it means when it is left out. */
  implied?: Json;
  /** Its templates are evaluated only for a step that is held. */
  onlyIfHeld?: boolean;
  /** It says where a case goes that leaves the node this way. */
  way?: Way;
  /**
   * What a change to it can do.
   * - `sent`: the value leaves the gateway or is shown to a person, so any change widens.
   * - `result`: it makes the node's output, and matters if something reads that.
   * - `reason`: it is prose, and matters only for the values that its templates show.
   * - `flow`: it decides where a case goes, which the diff follows through both versions.
   * - `items`: it is what a loop goes over.
   * - Or a rule of its own.
   */
  change: "sent" | "result" | "reason" | "flow" | "items" | ChangeRule;
}

function route(label: string, way: Way): Field {
  return { label, way, holds: "route", change: "flow" };
}

export const commonFields = {
  when: { label: "its condition", holds: "value", implied: true, change: "flow" },
  then: { ...route("what follows it", "done"), implied: { continue: true } },
} satisfies Record<string, Field>;

export const routes = {
  on_fail: route("what follows a failure", "failed"),
  on_reject: route("what follows a rejection", "rejected"),
  on_timeout: route("what follows no answer", "timeout"),
};

/** A call that a node can make, with its args as they are written. */
export interface Call {
  action: string;
  args?: Json;
  /** A model chooses whether to make it, at most so often in one step. It also gives the args that are not written. */
  chosenUpTo?: number;
}

/** All that this package knows of one kind of node. The traits take a part of a node, since compose asks of drafts. */
export interface NodeDescriptor<Schema extends z.ZodObject, Node = z.infer<Schema>> {
  schema: Schema;
  fields: Record<Exclude<keyof z.infer<Schema>, "node" | keyof typeof commonNodeFields>, Field>;
  /** It can keep a case waiting, and this field says for how long. */
  waits?: keyof z.infer<Schema> & string;
  /** It ends the case, so nothing follows it. */
  ends?(node: Node): Ending;
  /** It fails exactly when this operator of CEL's, or with none the one operand, does not give true. */
  test?(node: Node): { op?: string; operands: Json[] };
  /** It takes deliveries from its loop's queue. */
  takesDeliveries?: boolean;
  /** It only works out a value, and fails if that cannot be done. */
  computes?: boolean;
  /** It gives no output, so a for_each takes that of the step before. */
  hasNoOutput?: boolean;
  /** The actions that it can call. Their effects and prices say whether it can mutate and spend. */
  calls?(node: Partial<Node>): Call[];
  /** The most steps that it takes beside its own, with no node written for them. */
  ownSteps?(node: Partial<Node>): number;
  /** The model that it pays for and shows data to. */
  modelRole?(node: Partial<Node>): ModelRole;
  /** Who it puts a card before, beyond the loop's own escalation audience. */
  audience?(node: Partial<Node>): Audience;
  /** What compose refuses or warns of, beyond what `schema` and `fields` say. */
  check?(node: Partial<Node> & Placement, checking: Checking): void;
  /** For a kind that holds a case up: what it does before a mutation, for the summary. None of the proposer's prose. */
  guards?(node: Node): string;
  /** What it does, in one plain line with no full stop. */
  describe(node: Node): string;
}
