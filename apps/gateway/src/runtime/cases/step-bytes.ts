import { wholeRow } from "../../platform/db/large-rows";

/** For a key such as `<case id>.<position>`. */
export const STEP_BYTES = wholeRow(
  "steps",
  "case_id = split_part(key, '.', 1)::uuid AND position = split_part(key, '.', 2)::int",
);
