import type { Json } from "../../json";
import { compileText } from "./compile";
import { hasTemplate } from "./syntax";

/** The ids of the steps whose `output` a value's templates may read. `"*"` stands for any step. */
export function stepOutputsNeeded(value: Json): string[] {
  return stepsRead(value, ["output"]);
}

/** The same for every field that is the step's own. `visits` is counted apart from it. */
export function stepsNeeded(value: Json): string[] {
  return stepsRead(value, ["output", "status", "error"]);
}

function stepsRead(value: Json, fields: string[]): string[] {
  const ids = new Set<string>();
  const visit = (inner: Json): void => {
    if (typeof inner === "object" && inner !== null) Object.values(inner).forEach(visit);
    if (typeof inner !== "string" || !hasTemplate(inner)) return;
    const paths = compileText(inner).flatMap((part) => (typeof part === "string" ? [] : part.paths));
    for (const [name, id = "*", field = "output"] of paths) {
      if (name === "steps" && fields.includes(field)) ids.add(id);
    }
  };
  visit(value);
  return [...ids];
}
