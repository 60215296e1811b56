import type { Json } from "../../json";
import { compileText } from "./compile";
import { hasTemplate } from "./syntax";

/** The ids of the steps whose `output` a value's templates may read. `"*"` stands for any step. */
export function stepOutputsNeeded(value: Json): string[] {
  const ids = new Set<string>();
  const visit = (inner: Json): void => {
    if (typeof inner === "object" && inner !== null) Object.values(inner).forEach(visit);
    if (typeof inner !== "string" || !hasTemplate(inner)) return;
    const paths = compileText(inner).flatMap((part) => (typeof part === "string" ? [] : part.paths));
    for (const [name, id = "*", field = "output"] of paths) {
      if (name === "steps" && field === "output") ids.add(id);
    }
  };
  visit(value);
  return [...ids];
}
