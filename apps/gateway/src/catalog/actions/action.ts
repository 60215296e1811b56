import {
  type ActionClaims,
  type ActionView,
  type Actor,
  type BuiltInAction,
  builtInActions,
  type JsonObject,
} from "@loopgate/spec";
import { toInstant } from "../../platform/clock";
import type { Action as ActionRow } from "../../platform/db/generated/client";

export interface OpenApiParameter {
  /** The field of the args that holds its value. */
  arg: string;
  name: string;
  in: "path" | "query" | "header";
  /** An OpenAPI style, or `json`. */
  style: string;
  explode: boolean;
}

export interface OpenApiBinding {
  source: "openapi";
  connection: string;
  method: string;
  path: string;
  parameters: OpenApiParameter[];
  contentType: string | null;
  /** For a body that is a list, where that is a JSON Patch and any other body is not. */
  listContentType?: string;
  /** The fields of a form body whose style the document gives. */
  fields?: Pick<OpenApiParameter, "name" | "style" | "explode">[];
}

/** How an action is called. */
export type Binding =
  | { source: "built_in" }
  | { source: "pulled" }
  | { source: "served"; connection: string; path: string }
  | { source: "mcp"; connection: string; tool: string }
  | OpenApiBinding;

export interface Action extends ActionView {
  /** Orders the list. */
  id: string;
  binding: Binding;
  /** Of its schema and description, for one that a catalog has loaded. */
  bytes?: number;
}

const UNCONFIRMED = { effect: "irreversible", dry_run: false, idempotent: false } as const;

export function toAction(row: ActionRow): Action {
  const binding = row.binding as unknown as Binding;
  const claimed = row.claimed as ActionClaims;
  return {
    id: row.id,
    binding,
    action_id: row.action_id,
    description: row.description,
    ...((row.confirmed as ActionClaims | null) ?? { ...claimed, ...UNCONFIRMED }),
    args_schema: row.args_schema as JsonObject,
    source: binding.source,
    connection: "connection" in binding ? binding.connection : null,
    path: "path" in binding ? binding.path : null,
    confirmed: row.confirmed !== null,
    claimed,
    donor: row.donor as Actor,
    revision: row.revision,
    updated_at: toInstant(row.updated_at),
  };
}

export function actionView({ id: _id, binding: _binding, bytes: _bytes, ...view }: Action): ActionView {
  return view;
}

function fromBuiltIn(builtIn: BuiltInAction, index: number): Action {
  const { effect, dry_run, idempotent, cost_usd } = builtIn;
  return {
    // Older than any row, and in the order of their definitions when listed newest first.
    id: `00000000-0000-0000-0000-${String(builtInActions.length - index).padStart(12, "0")}`,
    binding: { source: "built_in" },
    ...builtIn,
    source: "built_in",
    connection: null,
    path: null,
    confirmed: true,
    claimed: { effect, dry_run, idempotent, cost_usd },
    donor: null,
    revision: 1,
    updated_at: null,
  };
}

export const builtIns: readonly Action[] = builtInActions.map(fromBuiltIn);
