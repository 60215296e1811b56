import { canonicalJson } from "../../json";
import { conditionOf } from "../analysis/conditions";
import { implies } from "../analysis/solver";
import { keyOf, type Term } from "../analysis/terms";
import { specDefaults } from "../program";
import type { Rubric } from "../spec";
import { quote } from "../words";
import { align } from "./align";
import { changeOf, type SpecChange, widen } from "./change";
import type { Version } from "./versions";

/** A case passes only if every rubric does, so one more assertion, or a stricter one, is harmless. */
export function diffRubrics(old: Version, now: Version): SpecChange[] {
  const [olds, news] = [rubricsOf(old), rubricsOf(now)];
  const origins = align(olds, news, ({ rubric, key }) => [`${rubric.name} ${key}`, key, rubric.name]);
  const kept = new Set(origins.values());
  const loosens = (change: SpecChange): SpecChange =>
    widen(change, "autonomy", "Bad cases may pass its quality checks, so it would not pause.", []);

  const removed = olds.flatMap(({ rubric, path }, index) =>
    kept.has(index)
      ? []
      : loosens(changeOf(path, rubric, undefined, `Removes the quality check ${quote(rubric.name)}.`)),
  );
  const others = news.flatMap(({ rubric, path, key, term }, index) => {
    const was = olds[origins.get(index) ?? -1];
    if (was?.key === key && was.rubric.name === rubric.name) return [];
    const verb = was ? (was.key === key ? "Renames" : "Changes") : "Adds";
    const change = changeOf(path, was?.rubric, rubric, `${verb} the quality check ${quote(rubric.name)}.`);
    if (was?.key === key) return change;
    if (!was) {
      const consequence =
        "An AI model is shown each scored case, and a case that it cannot judge is not scored at all.";
      return term ? change : widen(change, "budget", consequence, []);
    }
    return term && was.term && implies(conditionOf(term, path), conditionOf(was.term, path)) ? change : loosens(change);
  });
  return [...removed, ...others];
}

function rubricsOf(version: Version): { rubric: Rubric; path: string; key: string; term?: Term }[] {
  return version.spec.quality.rubrics.map((rubric, index) => {
    const path = `spec.quality.rubrics[${index}]`;
    if ("judge" in rubric)
      return { rubric, path, key: canonicalJson([rubric.judge, rubric.role ?? specDefaults.judgeRole]) };
    const term = version.termOf(rubric.assert);
    return { rubric, path, key: keyOf(term), term };
  });
}
