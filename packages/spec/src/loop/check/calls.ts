import { isJsonObject } from "../../json";
import { actionTraitsOf } from "../built-ins/index";
import { routesOf } from "../catalog";
import type { Call } from "../nodes/descriptor";
import { checkLiteralsAgainstSchema, checkSomeFields } from "../values/json-schema";
import { isAbove, type ModelRole } from "../vocabulary";
import { nearest, quote } from "../words";
import { checkBuiltInArgs } from "./built-in-args";
import type { Checking } from "./draft";
import { checkConnection, isLiteral } from "./fields";
import type { Path } from "./report";

export function checkCall({ action, args = {}, chosenUpTo }: Call, path: Path, checking: Checking): void {
  const { catalog, draft, report } = checking;
  const [actionPath, argsPath] = [
    [...path, "action"],
    [...path, "args"],
  ];
  if (!isLiteral(action, "An action", actionPath, report)) return;

  const kinds = actionTraitsOf(action).connections;
  if (kinds && typeof args === "string") {
    report.error(
      argsPath,
      `${action} must name its connection in advance. Write args as an object, with templates in its other values.`,
    );
  } else if (kinds && isJsonObject(args) && !report.hasError(argsPath)) {
    const at = [...argsPath, "connection"];
    if (typeof args.connection === "string") checkConnection(args.connection, kinds, at, checking);
    else if (!report.hasError(at))
      report.error(at, `${action} needs a connection. Give the name of one that an admin has set up.`);
  }

  if (isJsonObject(args) && !report.hasError(argsPath)) checkBuiltInArgs(action, args, argsPath, checking);

  if (!catalog) return;
  const known = catalog.actions.get(action);
  if (!known) {
    const near = nearest(action, catalog.actions.keys());
    const guess = near ? ` Did you mean ${quote(near)}?` : "";
    report.error(actionPath, `There is no action ${quote(action)}.${guess} list_actions shows what this Mind has.`);
    return;
  }
  const ceiling = draft.autonomy?.effect_ceiling;
  if (ceiling && isAbove(known.effect, ceiling)) {
    report.error(
      actionPath,
      `${quote(action)} is ${known.effect}, which is above autonomy.effect_ceiling (${ceiling}). ` +
        `Raise effect_ceiling to "${known.effect}", or use another action.`,
    );
  }
  if (typeof args === "string" || report.hasError(argsPath)) return;
  const checkArgs = chosenUpTo ? checkSomeFields : checkLiteralsAgainstSchema;
  for (const problem of checkArgs(known.args_schema, args, "args")) {
    const isRepeat = problem.path === "args.connection" && report.hasError([...argsPath, "connection"]);
    if (!isRepeat) report.error([...path, problem.path], `For ${action}: ${problem.message}`);
  }
}

export function checkModelRole(role: ModelRole, path: Path, { catalog, report }: Checking): void {
  if (!catalog || routesOf(catalog, role).length > 0 || report.hasError(path)) return;
  const fallback = role === "fast" ? "" : ' or to "fast", which stands in for the others';
  report.error(
    path,
    `No model is set up for the role "${role}". Ask an admin to give routes to it${fallback} (put_model_role).`,
  );
}
