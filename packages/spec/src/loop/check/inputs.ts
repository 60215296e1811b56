import { holdsTemplate, isLoneTemplate } from "../templates/syntax";
import { mismatchOf } from "../values/inputs";
import { quote } from "../words";
import type { Checking, DraftInput } from "./draft";
import { checkName } from "./fields";
import type { Path } from "./report";
import { checkTemplates, type Place } from "./templates";

/** A loop's inputs, or the fields of a question. */
export function checkInputs(
  inputs: (DraftInput | undefined)[] | undefined,
  path: Path,
  place: Place,
  checking: Checking,
): void {
  const { report } = checking;
  const names = new Set<string>();
  for (const [index, { name, type = "json", choices, default: fallback } = {}] of (inputs ?? []).entries()) {
    const at = (...fields: Path): Path => [...path, index, ...fields];
    if (name !== undefined) {
      checkName(name, at("name"), report);
      if (names.has(name)) report.error(at("name"), `${quote(name)} is declared twice. Rename or remove one.`);
      names.add(name);
    }
    for (const [position, choice] of (choices ?? []).entries()) {
      const mismatch = mismatchOf({ type }, choice);
      if (mismatch) report.error(at("choices", position), mismatch);
    }
    checkTemplates(fallback, at("default"), place, checking);
    if (fallback === undefined || fallback === null) continue;
    if (typeof fallback === "string" && isLoneTemplate(fallback)) continue;
    const mismatch = mismatchOf({ type, choices: holdsTemplate(fallback) ? undefined : choices }, fallback);
    if (mismatch) report.error(at("default"), mismatch);
  }
}
