import { canonicalJson, isJsonObject, type Json } from "../json";
import { actionTraitsOf } from "../loop/built-ins/index";
import type { CatalogAction } from "../loop/catalog";
import type { SpecContext } from "../loop/check/draft";
import { checkAudience, checkDuration } from "../loop/check/fields";
import { type Path, Report } from "../loop/check/report";
import { salvage } from "../loop/check/shape";
import { patternProblem } from "../loop/templates/pattern";
import { parseDuration } from "../loop/time/duration";
import { quote, suggest } from "../loop/words";
import type { Problem } from "../problems";
import { segmentsOf } from "./arg-path";
import { floorOf, wholePattern } from "./conditions";
import { type Allowance, type Condition, type Limit, type Mandate, mandateLimits, mandateSchema } from "./schema";

type Checking = Partial<SpecContext> & { report: Report };

export interface MandateCheck {
  /** With its defaults filled in. Null exactly when there are errors. */
  mandate: Mandate | null;
  errors: Problem[];
  warnings: Problem[];
}

/** Without a Mind's `context`, names are taken on trust. Paths begin with `root`. */
export function checkMandate(draft: unknown, context: Partial<SpecContext> = {}, root: Path = []): MandateCheck {
  const report = new Report(root);
  const { data: mandate = null } = mandateSchema.safeParse(draft);
  report.collect(() => {
    if (mandate) checkTerms(mandate, { ...context, report });
    else salvage(mandateSchema, draft, [], report);
  });
  const { errors, warnings } = report;
  return { mandate: errors.length === 0 ? mandate : null, errors, warnings };
}

function checkTerms(mandate: Mandate, checking: Checking): void {
  if (canonicalJson(mandate).length > mandateLimits.characters) {
    const most = mandateLimits.characters.toLocaleString("en-US");
    checking.report.error(["allow"], `A mandate may have ${most} characters of JSON. Write a pattern for a long list.`);
    return;
  }
  for (const [index, allowance] of mandate.allow.entries()) checkAllowance(allowance, ["allow", index], checking);
  for (const [index, name] of (mandate.connections ?? []).entries()) {
    checkConnection(name, ["connections", index], checking);
  }
  checkAudience(mandate.starters, ["starters"], checking);
  warnOfBarredConnections(mandate, checking);
}

function checkAllowance({ action: id, where = [], limits = [] }: Allowance, path: Path, checking: Checking): void {
  const { catalog, report } = checking;
  const action = catalog?.actions.get(id);
  if (catalog && !action) {
    report.error([...path, "action"], `There is no action ${quote(id)}. ${suggest(id, catalog.actions.keys())}`);
  } else if (action?.effect === "read_only") {
    report.warn([...path, "action"], `${id} only reads, so this allowance and its limits decide nothing.`);
  }
  for (const [index, condition] of where.entries()) {
    const at = [...path, "where", index];
    checkArg(condition.arg, action, [...at, "arg"], report);
    checkTests(condition, at, report);
    const texts = [condition.equals, ...(condition.one_of ?? [])].filter((choice) => typeof choice === "string");
    for (const text of texts) {
      if (condition.arg === "connection" && actionTraitsOf(id).connections) checkConnection(text, at, checking);
      const asJudged = actionTraitsOf(id).isRequest ? judgedForm(condition.arg, text) : text;
      if (asJudged !== text) report.warn(at, `No call is judged as ${quote(text)}. Write ${quote(asJudged)}.`);
    }
  }
  for (const [index, limit] of limits.entries()) checkLimit(limit, action, [...path, "limits", index], report);
}

function judgedForm(arg: string, text: string): string {
  if (arg === "method") return text.toUpperCase();
  return arg === "path" ? text.replace(/^\/?/, "/").replace(/\?.*/s, "") : text;
}

function checkTests(condition: Condition, path: Path, report: Report): void {
  const { equals, one_of, at_least, at_most, matches } = condition;
  if ([equals, one_of, at_least, at_most, matches].every((test) => test === undefined)) {
    report.error(path, "A condition needs a test: equals, one_of, at_least, at_most or matches.");
  }
  if (equals === null || one_of?.includes(null)) {
    report.error(path, "An arg that is null is never covered. Remove the null.");
  }
  // Alone first: a stray bracket could otherwise close the group that makes it match the whole text.
  const problem =
    matches === undefined ? undefined : (patternProblem(matches) ?? patternProblem(wholePattern(matches)));
  if (problem) report.error([...path, "matches"], problem);
  const least = floorOf(condition);
  if (least !== undefined && at_most !== undefined && at_most < least) {
    report.warn(path, `No number is both at least ${least} and at most ${at_most}. Give at_least a lower one.`);
  }
}

function checkLimit(limit: Limit, action: CatalogAction | undefined, path: Path, report: Report): void {
  const { calls, total, of, each, per } = limit;
  if (calls === undefined ? total === undefined || of === undefined : total !== undefined || of !== undefined) {
    report.error(path, 'A limit is {"calls", "per"} or {"total", "of", "per"}, and either may have "each".');
  }
  checkDuration(per, [...path, "per"], report);
  if ((parseDuration(per) ?? 0) > mandateLimits.windowMs) {
    report.error([...path, "per"], `${quote(per)} is too long. A limit looks back at most 90d.`);
  }
  if (of !== undefined) checkArg(of, action, [...path, "of"], report);
  if (each !== undefined) checkArg(each, action, [...path, "each"], report);
}

function checkArg(arg: string, action: CatalogAction | undefined, path: Path, report: Report): void {
  const segments = segmentsOf(action?.action_id ?? "", arg);
  if (
    segments.includes("") ||
    /^args\.|\[\d*\*?\]|\{\{/.test(actionTraitsOf(action?.action_id ?? "").isRequest ? "" : arg)
  ) {
    const wayOut = 'Write a dotted path into the args, such as "amount" or "body.lines.*.price".';
    report.warn(path, `${quote(arg)} is probably no arg. ${wayOut}`);
    return;
  }
  let schema: Json | undefined = action?.args_schema;
  for (const segment of segments) {
    if (!isJsonObject(schema)) return;
    const { properties, items }: Record<string, Json> = schema;
    if (isJsonObject(properties) && !Object.hasOwn(properties, segment)) {
      const lacks = `The schema of ${action?.action_id} has no ${quote(arg)}, and a call without it is not covered.`;
      report.warn(path, `${lacks} ${suggest(segment, Object.keys(properties))}`);
      return;
    }
    schema = isJsonObject(properties) ? properties[segment] : items;
  }
}

function checkConnection(name: string, path: Path, { catalog, report }: Checking): void {
  if (!catalog || catalog.connections.has(name)) return;
  report.error(path, `There is no connection ${quote(name)}. ${suggest(name, catalog.connections.keys())}`);
}

function warnOfBarredConnections({ allow, connections }: Mandate, { catalog, report }: Checking): void {
  for (const [index, { action, where }] of allow.entries()) {
    const named = actionTraitsOf(action).connections && where?.find(({ arg }) => arg === "connection")?.equals;
    const name = named ?? catalog?.actions.get(action)?.connection;
    if (typeof name !== "string" || !connections || connections.includes(name)) continue;
    report.warn(["allow", index], `It goes over ${quote(name)}, so it is refused until that is among connections.`);
  }
}
