import { type Problem, problemsOf } from "../../problems";
import type { Catalog, Directory } from "../catalog";
import { type Spec, specSchema } from "../spec";

export function checkSpec(
  draft: unknown,
  _context?: { catalog: Catalog; directory: Directory },
): { spec: Spec | null; errors: Problem[]; warnings: Problem[] } {
  const parsed = specSchema.safeParse(draft);
  return { spec: parsed.data ?? null, errors: parsed.error ? problemsOf(parsed.error, ["spec"]) : [], warnings: [] };
}
