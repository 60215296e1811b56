import { charge } from "../../quota";
import { specLimits } from "../limits";
import { storableText } from "../values/storable";
import { CheckStopped, type Path, type Report } from "./report";

/** For this check and all the later ones, each of which visits the value again. */
const COST_PER_VALUE = 8;
const UNSTORABLE = "has a NUL character or half of a surrogate pair, which cannot be stored. Remove it.";

/** What JSON or the database cannot hold. It goes first, so that every later check may recurse freely. */
export function checkStorable(draft: unknown, report: Report): void {
  const path: Path[number][] = [];
  const visit = (value: unknown): void => {
    charge(COST_PER_VALUE);
    if (typeof value === "string" && storableText(value) !== value) report.error(path, `This text ${UNSTORABLE}`);
    if (typeof value === "number" && !Number.isFinite(value)) report.error(path, "Give a finite number.");
    if (typeof value !== "object" || value === null) return;
    if (path.length >= specLimits.jsonDepth) {
      report.error(path, `This is nested more than ${specLimits.jsonDepth} deep. Flatten it.`);
      throw new CheckStopped();
    }
    for (const [key, inner] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
      path.push(key);
      if (typeof key === "string" && storableText(key) !== key) report.error(path, `This key ${UNSTORABLE}`);
      visit(inner);
      path.pop();
    }
  };
  visit(draft);
}
