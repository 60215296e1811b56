import type { Loopgate } from "@loopgate/sdk";
import type { LoopView } from "@loopgate/spec";
import { collect } from "../collect";
import { Failure } from "../failure";

const ID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;

/** By id or by name. A name with several live revisions is refused, unless the newest is what is wanted. */
export async function findLoop(client: Loopgate, given: string, ifSeveral?: "newest"): Promise<LoopView> {
  if (ID.test(given)) return client.call("get_loop", { loop_id: given });
  if (!given.trim()) throw new Failure("Give the loop's name or id.", "usage");
  const live = await collect(client.list("list_loops", { name: given, live: true }));
  if (live.length > 1 && !ifSeveral) {
    const choices = live.map((loop) => `  ${loop.loop_id}  v${loop.version}, ${loop.status}, ${loop.rollout}`);
    throw new Failure(`Several revisions have this name. Give the id of one:\n${choices.join("\n")}`);
  }
  const found = live[0] ?? (await client.call("list_loops", { name: given, limit: 1 })).items[0];
  if (!found) throw new Failure(`There is no loop "${given}". \`loopgate loop list\` shows the names and ids.`);
  return found;
}

export async function findLoopId(client: Loopgate, given: string | undefined): Promise<string | undefined> {
  return given === undefined ? undefined : (await findLoop(client, given)).loop_id;
}
