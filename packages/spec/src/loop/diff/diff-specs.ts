import type { Mandate } from "../../mandate/schema";
import type { Catalog } from "../catalog";
import { mutationsOf } from "../describe/mutations";
import type { Way } from "../nodes/descriptor";
import type { Spec } from "../spec";
import { type SpecChange, widen } from "./change";
import { hasJudge, widenForJudge } from "./fields";
import { diffInputs } from "./inputs";
import { diffNodes } from "./nodes";
import { diffRubrics } from "./rubrics";
import { diffSettings } from "./settings";
import { Taint } from "./taint";
import { diffTrigger } from "./trigger";
import { type Version, versionsOf } from "./versions";
import { walkVersions } from "./walk";
import { calledBy, callsFrom } from "./words";

const ORDER: SpecChange["widens"][] = ["effects", "autonomy", "audience", "budget", null];

/**
 * What a revision changes, in plain words, with the widenings first. A change is harmless only if it is shown to be.
 * With no version before, it lists each mutation that can go out unasked, under the mandate if there is one.
 */
export function diffSpecs(before: Spec | null, after: Spec, catalog: Catalog, mandate?: Mandate | null): SpecChange[] {
  if (!before) return unaskedMutations(after, catalog, mandate);
  const [old, now] = versionsOf(before, after, catalog);
  const calls = callsFrom(...now.reached);
  const taint = new Taint();
  const changes = [
    ...diffSettings(before, after, calls),
    ...diffTrigger(before.trigger, after.trigger, calls),
    ...diffInputs(old, now, taint),
    ...diffRubrics(old, now),
    ...diffNodes(old, now, taint),
  ];
  const at = (path: string): SpecChange[] => changes.filter((change) => change.path === path);
  if (hasJudge(now)) at("spec.purpose").forEach(widenForJudge);
  for (const change of at("spec.autonomy.auto_run_max")) noteNewCards(now, change);
  taint.follow(now);
  walkVersions(old, now, taint, changes);
  markLostMutations(old, now);
  return changes.sort((a, b) => ORDER.indexOf(a.widens) - ORDER.indexOf(b.widens));
}

/** A new card can be rejected, and `on_reject` may lead to a mutation that has no card. */
function noteNewCards({ steps }: Version, change: SpecChange): void {
  if (!steps.some(({ role, needsCard }) => role === "mutation" && !needsCard)) return;
  for (const { needsCard, partner, edits } of steps) {
    if (needsCard && partner && !partner.needsCard)
      edits.push({ change, on: "other", mayLeave: "rejected", situation: "If a person says no" });
  }
}

/** A mutation may be the other half of one that stays: the record of a payment, or the release of a hold. */
function markLostMutations(old: Version, now: Version): void {
  const staying = [...now.reached].filter(({ role }) => role === "mutation");
  const contents = new Set(staying.map(({ content }) => content));
  for (const step of staying.length > 0 ? old.reached : []) {
    if (step.role !== "mutation" || contents.has(step.content) || (step.partner && now.reached.has(step.partner)))
      continue;
    // Its own edit, or else whichever route used to lead a case toward it.
    const own = step.edits.filter(({ on }) => on === "place" || on === "when");
    const routes = old.steps.flatMap(({ edits, next }) => edits.filter(({ on }) => next.has(on as Way)));
    for (const { change } of own.length > 0 ? own : routes) {
      widen(
        change,
        "effects",
        `It never calls ${calledBy(step)} there, and still makes its other changes.`,
        step.actions,
      );
    }
  }
}

function unaskedMutations(spec: Spec, catalog: Catalog, mandate?: Mandate | null): SpecChange[] {
  return mutationsOf(spec, catalog, mandate)
    .filter(({ isAsked }) => isAsked !== "always")
    .map(({ path, action, name, heading, details }) => {
      const change: SpecChange = { path, kind: "added", text: [`${heading}.`, ...details].join(" "), widens: null };
      return widen(change, "effects", `It can call ${name} with nobody asked.`, [action]);
    });
}
