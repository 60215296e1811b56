import type { JsonObject } from "../../json";
import type { CatalogAction } from "../catalog";
import type { ConnectionKind } from "../connections";

export interface BuiltInAction extends CatalogAction {
  dry_run: boolean;
}

/** A call's args as its receiver will read them. */
export interface SentArgs {
  args: JsonObject;
  /** Why its receiver might read them in another way than a mandate does. Nothing covers such a call. */
  doubt?: string;
}

/** All that this package knows of one built-in action. */
export interface BuiltInDescriptor {
  /** What `list_actions` shows. */
  listing: Omit<BuiltInAction, "action_id">;
  /** The kinds of connection that it takes in `args.connection`, which cannot be a template. */
  connections?: readonly ConnectionKind[];
  /** It only touches the workflow's own memory, so nothing leaves the gateway and only a loop can call it. */
  memory?: "reads" | "writes";
  /** Though it is no mutation, making it again would change its answer, so a retry of the case takes the first. */
  countsOnce?: boolean;
  /** The arg that holds code, which cannot be a template; the arg that carries its values; and how it names them. */
  statement?: { arg: string; values: string; placeholder: string };
  /** It goes to its connection's `graphql_path`. */
  usesGraphqlPath?: boolean;
  /** What is wrong with each arg, beyond its schema. Asked of a spec's literals, and again before each call. */
  argProblems?(args: JsonObject): Record<string, string | undefined>;
  /** It can keep a case waiting for as long as the case may last. */
  waits?: boolean;
  /** Its args are an HTTP request, whose `query` and `headers` can change what it does. */
  isRequest?: boolean;
  /** How a call is said: its verb, then the args that say where it goes, each with the words before it. */
  words?: { verb: string; args: Record<string, string> };
  /** For an action that does not send its args as they stand. */
  asSent?(args: JsonObject): SentArgs;
}

export const STATEMENT_CHARACTERS = 20_000;

export const read = { effect: "read_only", idempotent: true, dry_run: false, cost_usd: 0 } as const;
export const mutation = { effect: "irreversible", idempotent: false, dry_run: false, cost_usd: 0 } as const;

export function fields(properties: JsonObject, required: string[]): JsonObject {
  return { type: "object", properties, required, additionalProperties: false };
}
