import type { Loopgate } from "@loopgate/sdk";
import type { LoopView } from "@loopgate/spec";
import { collect } from "../collect";
import { Failure } from "../failure";

const ID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;

/** Which of a name's live revisions a command can mean: the newest, or those that pass a test. */
type Meant = "newest" | ((loop: LoopView) => boolean);

/** One that has been approved, and so has cases, cards and firings. */
export const isRunning = ({ status }: LoopView): boolean => status === "approved" || status === "paused";

/** By id or by name. A name is refused where it could mean several revisions. Each of `meant` is tried in turn. */
export async function findLoop(client: Loopgate, given: string, ...meant: Meant[]): Promise<LoopView> {
  if (ID.test(given)) return client.call("get_loop", { loop_id: given });
  if (!given.trim()) throw new Failure("Give the loop's name or id.", "usage");
  const live = await collect(client.list("list_loops", { name: given, live: true }));
  const narrowed = meant.map((test) => (test === "newest" ? live.slice(0, 1) : live.filter(test)));
  const candidates = narrowed.find((some) => some.length > 0) ?? live;
  if (candidates.length > 1) {
    const choices = candidates.map((loop) => `  ${loop.loop_id}  v${loop.version}, ${loop.status}, ${loop.rollout}`);
    throw new Failure(`Several revisions have this name. Give the id of one:\n${choices.join("\n")}`);
  }
  const found = candidates[0] ?? (await client.call("list_loops", { name: given, limit: 1 })).items[0];
  if (!found) throw new Failure(`There is no loop "${given}". \`loopgate loop list\` shows the names and ids.`);
  return found;
}

export async function findLoopId(client: Loopgate, given: string | undefined): Promise<string | undefined> {
  return given === undefined ? undefined : (await findLoop(client, given, isRunning)).loop_id;
}
