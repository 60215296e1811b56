import { keyOf, sourcesOf } from "../analysis/terms";
import { describeValue } from "../describe/phrases";
import type { Input } from "../nodes";
import { holdsTemplate } from "../templates/syntax";
import { listOf, quote } from "../words";
import { changeOf, differs, type SpecChange, widen } from "./change";
import type { Taint } from "./taint";
import type { Version } from "./versions";
import { callsFrom } from "./words";

/** An input matters for the values that it can have, and for the cases that fail since theirs does not fit. */
export function diffInputs(old: Version, now: Version, taint: Taint): SpecChange[] {
  const [olds, news] = [inputsOf(old), inputsOf(now)];
  const changes: SpecChange[] = [];
  const letsIn = (change: SpecChange): SpecChange =>
    widen(change, "autonomy", "Cases that were turned away for their inputs can now run.", callsFrom(...now.reached));

  for (const [uid, { input, path }] of olds) {
    if (news.has(uid)) continue;
    const change = changeOf(path, input, undefined, `Removes the input ${quote(input.name)}.`);
    changes.push(isGuard(input) ? letsIn(change) : change);
  }
  for (const [uid, { input, path, fallback, sources }] of news) {
    const { input: was, fallback: oldFallback } = olds.get(uid) ?? {};
    const hasNewDefault = oldFallback !== fallback;
    const fields = (["name", "type", "required", "choices", "description"] as const).filter(
      (field) => was && differs(was[field] || undefined, input[field] || undefined),
    );
    const inherited = taint.of(sources);
    taint.add(uid, ...inherited);
    if (isGuard(input)) inherited.forEach(letsIn);
    if (!was) changes.push(changeOf(path, undefined, input, `Adds the input ${quote(input.name)}.`));
    if (!was || (!hasNewDefault && fields.length === 0)) continue;

    const show = (value: Input["default"]): string => (value === undefined ? "not set" : describeValue(value));
    const parts = [...(hasNewDefault ? (["default"] as const) : []), ...fields].map(
      (field) => `${field} is now ${show(input[field])} (was ${show(was[field])})`,
    );
    const change = changeOf(path, was, input, `In the input ${quote(input.name)}, ${listOf(parts)}.`);
    const takesMore = isLooser(was, input);
    if (hasNewDefault || takesMore) taint.add(uid, change);
    if (isGuard(was) && (takesMore || (hasNewDefault && holdsTemplate(was.default ?? "{{ null }}")))) letsIn(change);
    changes.push(change);
  }
  return changes;
}

function inputsOf(version: Version): Map<string, { input: Input; path: string; fallback: string; sources: string[] }> {
  const order = [...version.inputs.values()];
  return new Map(
    version.spec.inputs.map((input, index) => {
      const term = version.termOf(input.default ?? null);
      const sources = sourcesOf(term);
      // A default sees only the defaults that are declared before it.
      const fallback = String([keyOf(term), sources.map((source) => order.indexOf(source) < index)]);
      return [order[index] ?? "", { input, path: `spec.inputs[${index}]`, fallback, sources }];
    }),
  );
}

/** Whether its rules can turn away a case that starts by itself, or one that is given a value. */
function isGuard({ required, choices, default: fallback }: Input): boolean {
  return choices !== undefined || (required === true && holdsTemplate(fallback ?? "{{ null }}"));
}

function isLooser(was: Input, input: Input): boolean {
  const isListed = (choice: unknown): boolean => Boolean(was.choices?.some((other) => !differs(other, choice)));
  // Null is a value of its own only for the type json.
  return (
    was.type !== input.type ||
    Boolean(was.required && !input.required) ||
    Boolean(was.choices && !input.choices?.every(isListed))
  );
}
