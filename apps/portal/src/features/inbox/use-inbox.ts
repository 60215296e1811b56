import type { OutputOf } from "@loopgate/spec";
import type { UseQueryResult } from "@tanstack/react-query";
import { useOperation } from "../../api/queries";

/** The reader's own inbox is the one thing that a hidden tab goes on reading, for the count in its title. */
export function useInbox(everyone = false): UseQueryResult<OutputOf<"get_inbox">> {
  return useOperation("get_inbox", { everyone }, { refetchIntervalInBackground: !everyone });
}
