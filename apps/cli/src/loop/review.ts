import type { Loopgate } from "@loopgate/sdk";
import type { LoopView } from "@loopgate/spec";
import { Failure } from "../failure";
import { confirmEach, isInteractive } from "../terminal/confirm";
import { oneLine, warn } from "../terminal/output";
import { describeVerdict } from "./replay";

/** At a terminal, has each widening confirmed, and gives their paths. A script is asked nothing. */
export async function reviewAtTerminal(
  client: Loopgate,
  loop: LoopView,
  isWaiving: boolean,
): Promise<string[] | undefined> {
  const { loop_id, status, blocked_acts } = loop;
  const obstacle = blocked_acts.loop_approve?.code;
  // An approval that will be refused is not worth anyone's reading.
  const willBeRefused = obstacle !== undefined && !(obstacle === "replay_failed" && isWaiving);
  if (!isInteractive() || status !== "proposed" || willBeRefused) return undefined;

  const [{ changes }, { replay }] = await Promise.all([
    client.call("get_revision_diff", { loop_id }),
    client.call("get_replay", { loop_id }),
  ]);
  if (replay) warn(...describeVerdict(replay));
  const widenings = changes.filter(({ widens }) => widens);
  const questions = widenings.map(({ text, mandate }, at) =>
    [`\n${at + 1} of ${widenings.length}: ${oneLine(text)}`, mandate && `  ${oneLine(mandate.text)}`, "Allow this?"]
      .filter(Boolean)
      .join("\n"),
  );
  if (!(await confirmEach(questions))) throw new Failure("It was not approved, and is still proposed.");
  return [...new Set(widenings.map(({ path }) => path))];
}
