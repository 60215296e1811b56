import { z } from "zod";
import { jsonSchema } from "../json";
import { MAX_PICK_ROWS } from "../loop/nodes/pick";
import { invalid } from "../refusal";

export const pickRowSchema = z.object({ label: z.string(), item: jsonSchema });
export type PickRow = z.infer<typeof pickRowSchema>;

export const pickedSchema = z.array(z.int().min(0)).max(MAX_PICK_ROWS);

/** The positions that an approval ticks, once each and in order. Undefined for a card that has no rows. */
export function checkPicked(
  rows: readonly PickRow[] | undefined,
  given: readonly number[] | undefined,
  path: string,
): number[] | undefined {
  if (!rows) {
    if (given) throw invalid([{ path, message: "This card has no rows to pick from." }]);
    return undefined;
  }
  const stray = given?.find((position) => position >= rows.length);
  if (stray !== undefined) {
    throw invalid([
      { path, message: `There is no row ${stray}. Positions count from 0, and this card has ${rows.length}.` },
    ]);
  }
  const ticked = given && new Set(given);
  return [...rows.keys()].filter((position) => ticked?.has(position) ?? true);
}
