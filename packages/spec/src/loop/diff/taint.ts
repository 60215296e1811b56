import { sourcesOf } from "../analysis/terms";
import { nodeFields } from "../nodes";
import { type SpecChange, widen } from "./change";
import { outputsOf, type Step, shownBy, type Version } from "./versions";
import { callsFrom, whatChanges } from "./words";

/** The values that may differ between the versions even where both take the same steps, and the changes behind each. */
export class Taint {
  private readonly changes = new Map<string, Set<SpecChange>>();

  /** True if that was news. */
  add(source: string, ...changes: SpecChange[]): boolean {
    const known = this.changes.get(source) ?? new Set();
    const { size } = known;
    for (const change of changes) this.changes.set(source, known.add(change));
    return known.size > size;
  }

  of(sources: readonly string[]): SpecChange[] {
    return [...new Set(sources.flatMap((source) => [...(this.changes.get(source) ?? [])]))];
  }

  /** Follows the values through the new version, and marks each change that reaches a call, a person or a score. */
  follow(now: Version): void {
    const steps = [...now.reached].sort((a, b) => a.index - b.index);
    const flows = steps.flatMap((step) => flowsThrough(step, now));
    while (flows.filter(({ from, to }) => this.add(to, ...this.of(from))).length > 0);

    for (const step of steps) {
      // An added call is marked as a whole.
      if (step.partner && step.role !== "local" && step.role !== "end") {
        for (const change of this.of(step.reads)) {
          const calls = step.role === "mutation" ? step.actions : callsFrom(step);
          widen(change, step.role === "question" ? "autonomy" : "effects", `It changes ${whatChanges(step)}.`, calls);
        }
      }
    }
    for (const change of this.of(sourcesOf(...steps.flatMap((step) => shownBy(now, step))))) {
      widen(change, "audience", "It changes what an escalation shows.", []);
    }
    for (const change of this.of(sourcesOf(now.termOf(now.spec.quality.rubrics)))) {
      widen(change, "autonomy", "It changes how its cases are scored.", []);
    }
  }
}

function flowsThrough(step: Step, version: Version): { from: string[]; to: string }[] {
  const inShadow = nodeFields(step.node).flatMap((field) =>
    field.onlyIfHeld ? version.fieldTerm(step, field, field.value) : [],
  );
  return [
    { from: step.role === "local" ? step.reads : sourcesOf(...inShadow), to: step.uid },
    ...(step.loop ? [{ from: [step.uid], to: outputsOf(step.loop) }] : []),
  ];
}
