import { nearest, quote } from "../words";
import { templateEnv } from "./functions";
import { functionGuide } from "./guide";
import { standardFunctions } from "./standard";
import type { CallUse } from "./uses";

/** What other languages call some of ours. */
const OTHER_NAMES: Record<string, string> = {
  size: "len length count",
  "math.least": "min minimum",
  "math.greatest": "max maximum",
  distinct: "unique uniq dedupe",
  slice: "take limit first head",
  lowerAscii: "lower lowercase tolower tolowercase",
  upperAscii: "upper uppercase toupper touppercase",
  contains: "includes",
  exists: "any some",
  all: "every",
  filter: "find where",
  string: "str tostring",
  double: "float number parsefloat",
  format: "tofixed sprintf",
  sortBy: "orderby",
  flatten: "flat flatmap",
  "json.encode": "stringify tojson dumps",
  "url.encode": "encodeuricomponent urlencode",
  "feed.parse": "rss atom",
};

function meantBy(name: string): string | undefined {
  const names = [...functionGuide().keys()];
  const last = name.replace(/^.*\./, "").toLowerCase();
  const isOther = (known: string): boolean => OTHER_NAMES[known]?.split(" ").includes(last) === true;
  const byLastPart = new Map(names.map((known) => [known.replace(/^.*\./, ""), known]));
  return names.find(isOther) ?? nearest(name, names) ?? byLastPart.get(nearest(last, byLastPart.keys()) ?? "");
}

/** Why a call can never work, whatever its args hold. */
export function callProblem({ name, isMethod, argCount }: CallUse): string | undefined {
  const usage = functionGuide().get(name);
  const isDefined = templateEnv().funcs.find(name) !== undefined;
  if (!usage && !isDefined) {
    if (name === "now") return "there is no now(). Use timestamp(case.started_at).";
    const meant = meantBy(name);
    const wayOut = meant
      ? `Did you mean ${quote(meant)}? Write ${functionGuide().get(meant)?.written}.`
      : "The loop-composer skill and the docs on expressions list them all.";
    return `there is no function ${quote(name)}. ${wayOut}`;
  }
  if (!usage) return undefined;
  // A macro that is written as it should be is no longer a call.
  const fits = isDefined && isMethod === usage.isMethod && argCount >= usage.fewestArgs && argCount <= usage.mostArgs;
  // CEL's own functions have more forms than the guide shows.
  if (fits || standardFunctions().some((func) => func.name === name)) return undefined;
  return `${name}() is misused. Write ${usage.written}.`;
}
