import {
  type ActionView,
  allNodes,
  callAsSent,
  isJsonObject,
  itemsAt,
  type Json,
  knownArgs,
  pathPattern,
  type SentCall,
  type Spec,
  type TriedCall,
  toProgram,
  traitsOf,
} from "@loopgate/spec";
import { type AllowanceRow, allowanceRow, conditionRow, limitRow, typeOf, type ValueType } from "./form";

const CALLS_SAMPLED = 50;
const MONEY = /amount|total|price|cost|sum|cents|credit/i;
/** Args that say where a call goes. */
export const DESTINATIONS = ["connection", "method", "path", "to"];

/** What the editor can offer for an action that changes things. */
export interface KnownAction {
  view: ActionView;
  /** As the spec's nodes write them, templates and all. */
  written: SentCall[];
  /** It is an agent's tool, so a model gives the args that are not written. */
  isChosen: boolean;
  /** Those, and some that were really made. */
  samples: SentCall[];
  args: Map<string, ValueType | undefined>;
}

const isTemplate = (value: Json | undefined): value is string => typeof value === "string" && value.includes("{{");

export function knowAction(view: ActionView, spec: Spec, past: Pick<TriedCall, "action" | "args">[]): KnownAction {
  const { action_id, args_schema } = view;
  const asSent = (calls: { action: string; args?: Json }[]): SentCall[] =>
    calls
      .filter(({ action }) => action === action_id)
      .map(({ args }) => callAsSent(action_id, args ?? {}, args_schema));
  const calls = allNodes(toProgram(spec).nodes).flatMap((node) => traitsOf(node).calls?.(node) ?? []);
  const written = asSent(calls);
  const isChosen = calls.some(({ action, chosenUpTo }) => action === action_id && chosenUpTo);
  const samples = [...asSent(past).slice(-CALLS_SAMPLED), ...written];
  const typeOfValue = (value: Json): ValueType | undefined => {
    if (!isTemplate(value)) return typeOf(value);
    const name = /^\{\{\s*inputs\.(\w+)\s*\}\}$/.exec(value)?.[1];
    const type = spec.inputs.find((input) => input.name === name)?.type;
    return type === "json" ? undefined : type;
  };
  const typeAt = (arg: string): ValueType | undefined =>
    typeInSchema(args_schema, arg) ??
    samples.flatMap((call) => itemsAt(call, arg).flatMap((item) => typeOfValue(item) ?? []))[0];
  const args = knownArgs(action_id, args_schema, samples).map((arg) => [arg, typeAt(arg)] as const);
  return { view, written, isChosen, samples, args: new Map(args) };
}

function typeInSchema(root: Json, arg: string): ValueType | undefined {
  let schema: Json | undefined = root;
  for (const segment of arg.split(".")) {
    if (!isJsonObject(schema)) return undefined;
    schema = isJsonObject(schema.properties) ? schema.properties[segment] : schema.items;
  }
  const type = isJsonObject(schema) ? schema.type : undefined;
  return type === "integer" ? "number" : (["string", "number", "boolean"] as const).find((known) => known === type);
}

/** The args that a limit could add up. */
export function sumsOf(known: KnownAction | undefined): string[] {
  return [...(known?.args ?? [])]
    .filter(([arg, type]) => (type ? type === "number" : MONEY.test(arg)))
    .map(([arg]) => arg);
}

/** Allowances that go where the spec's calls go, with blanks for what only the owner can say: how much, and how often. */
export function outlineOf(known: KnownAction): AllowanceRow[] {
  const action = known.view.action_id;
  const rows = new Map<string, AllowanceRow>();
  for (const call of known.written.length > 0 ? known.written : [{ action, args: {} }]) {
    const where = DESTINATIONS.flatMap((arg) => {
      const value = (call as SentCall).args[arg];
      if (typeof value !== "string") return [];
      if (!isTemplate(value)) return { arg, equals: value };
      return arg === "path" ? { arg, matches: pathPattern(value) } : [];
    });
    const amount = sumsOf(known).find(
      (arg) => MONEY.test(arg) && (known.written.length === 0 || known.isChosen || itemsAt(call, arg).length > 0),
    );
    const row = allowanceRow({ action, where });
    if (amount) row.where.push(conditionRow(amount, "number"));
    rows.set(JSON.stringify(where), { ...row, limits: [limitRow({ of: amount ?? "" })] });
  }
  return [...rows.values()];
}
