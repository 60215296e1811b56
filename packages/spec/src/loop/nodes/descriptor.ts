import type { z } from "zod";
import type { Json } from "../../json";
import type { Checking, Placement } from "../check/draft";
import type { ModelRole } from "../vocabulary";
import type { Audience, commonNodeFields } from "./common";

/** One field of a node, as compose checks it, the engine reads it and the diff words it. */
export interface Field {
  /** Follows "In this step,". */
  label: string;
  /**
   * `templates`: any JSON, whose strings may hold templates. `value`: the same, but a string must be exactly one
   * template, since text would be of no use. `inputs`: a form, whose defaults may hold templates.
   */
  holds?: "templates" | "value" | "duration" | "audience" | "inputs" | "route";
  /** What it means when it is left out. */
  implied?: Json;
  /** Its templates are evaluated only for a step that is held. */
  onlyIfHeld?: boolean;
}

export const commonFields = {
  when: { label: "its condition", holds: "value", implied: true },
  then: { label: "what follows it", holds: "route" },
} satisfies Record<string, Field>;

export const routes = {
  on_fail: { label: "what follows a failure", holds: "route" },
  on_reject: { label: "what follows a rejection", holds: "route" },
  on_timeout: { label: "what follows no answer", holds: "route" },
} satisfies Record<string, Field>;

/** A call that a node can make, with its args as they are written. */
export interface Call {
  action: string;
  args?: Json;
}

/** All that this package knows of one kind of node. The traits take a part of a node, since compose asks of drafts. */
export interface NodeDescriptor<Schema extends z.ZodObject, Node = z.infer<Schema>> {
  schema: Schema;
  fields: Record<Exclude<keyof z.infer<Schema>, "node" | keyof typeof commonNodeFields>, Field>;
  /** It can keep a case waiting, and this field says for how long. */
  waits?: keyof z.infer<Schema> & string;
  /** It ends the case, so nothing follows it. */
  ends?: boolean;
  /** It gives no output, so a for_each takes that of the step before. */
  hasNoOutput?: boolean;
  /** The actions that it can call. Their effects and prices say whether it can mutate and spend. */
  calls?(node: Partial<Node>): Call[];
  /** The model that it pays for and shows data to. */
  modelRole?(node: Partial<Node>): ModelRole;
  /** Who it puts a card before, beyond the loop's own escalation audience. */
  audience?(node: Partial<Node>): Audience;
  /** What compose refuses or warns of, beyond what `schema` and `fields` say. */
  check?(node: Partial<Node> & Placement, checking: Checking): void;
  /** What it does, in one plain line with no full stop. */
  describe(node: Node): string;
}
