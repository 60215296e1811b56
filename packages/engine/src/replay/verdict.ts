import { listOf, type ReplayedCase, type ReplayView } from "@loopgate/spec";
import type { Probed } from "./probes/probe";

const NODES_NAMED = 10;

/** `cases` are the real ones, and `visited` the nodes that they came to. A first version has nothing `probed`. */
export function verdictOf(
  cases: readonly ReplayedCase[],
  visited: ReadonlySet<string>,
  probed: Probed | undefined,
): Pick<ReplayView, "verdict" | "untested"> {
  const untested =
    cases.length === 0 ? ["No case has ended yet, so there was nothing to replay."] : gapsOf(visited, probed);
  const differs = [...cases, ...(probed?.probes ?? [])].some(({ verdict }) => verdict !== "same");
  return { verdict: differs ? "differs" : untested.length > 0 ? "untested" : "same", untested };
}

function gapsOf(visited: ReadonlySet<string>, probed: Probed | undefined): string[] {
  if (!probed) return [];
  const named = (ids: string[], what: string): string[] => {
    const more = ids.length > NODES_NAMED ? [`${ids.length - NODES_NAMED} more`] : [];
    const list = listOf([...ids.slice(0, NODES_NAMED), ...more]);
    return ids.length > 0 ? [`No case came to the ${what} step${ids.length > 1 ? "s" : ""} ${list}.`] : [];
  };
  return [
    ...named(
      probed.unreached.filter((id) => !visited.has(id)),
      "changed",
    ),
    ...named(probed.removedUnreached, "removed"),
    ...(probed.isCutShort ? ["There was too much to try: some of the changed limits were not probed."] : []),
  ];
}
