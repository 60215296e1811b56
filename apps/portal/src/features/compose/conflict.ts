import type { ComposeConflict } from "@loopgate/spec";

/** For the conflicts whose own words point to the API. */
const plainWords: Partial<Record<ComposeConflict["code"], string>> = {
  exists: "A loop with this name and this very spec exists already, so there is nothing new to propose.",
  name_taken: "Another loop has this name. Choose another, or open that loop and revise it.",
  not_yours: "This revises a loop that is not yours. Only its owner, or an admin, can propose that.",
};

export function describeConflict({ code, message }: ComposeConflict): string {
  return plainWords[code] ?? message;
}
