import { isJsonObject, type Json, type JsonObject } from "../json";
import type { SentArgs } from "../loop/built-ins/descriptor";
import { actionTraitsOf } from "../loop/built-ins/index";
import type { Catalog } from "../loop/catalog";

/** A call in the form in which a mandate judges it. */
export interface SentCall extends SentArgs {
  action: string;
}

/** `schema` is the action's `args_schema`. A built-in's is known. */
export function callAsSent(action: string, args: Json, schema?: JsonObject): SentCall {
  const argsSchema = schema ?? actionTraitsOf(action).listing?.args_schema;
  const filled = withDefaults(args, argsSchema);
  const given = isJsonObject(filled) ? filled : {};
  return { action, args: given, ...actionTraitsOf(action).asSent?.(given) };
}

/** Undefined for a call that goes over none, such as one that a worker pulls. */
export function connectionOfCall(
  { actions }: Pick<Catalog, "actions">,
  action: string,
  args: Json,
): string | undefined {
  const name =
    actionTraitsOf(action).connections && isJsonObject(args) ? args.connection : actions.get(action)?.connection;
  return typeof name === "string" ? name : undefined;
}

function withDefaults(value: Json, schema: Json | undefined): Json {
  if (!isJsonObject(schema)) return value;
  const { properties, items } = schema;
  if (Array.isArray(value) && items) return value.map((item) => withDefaults(item, items));
  if (!isJsonObject(value) || !isJsonObject(properties)) return value;
  let filled = value;
  for (const name of Object.keys(properties)) {
    const [inner, given] = [properties[name], Object.hasOwn(value, name) ? value[name] : undefined];
    const field = given === undefined && isJsonObject(inner) ? inner.default : given;
    const whole = field === undefined ? undefined : withDefaults(field, inner);
    if (whole === undefined || whole === given) continue;
    // V8 is slow to add a field after a spread.
    filled = given === undefined ? { [name]: whole, ...filled } : { ...filled, [name]: whole };
  }
  return filled;
}
