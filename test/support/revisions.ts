import { client, eventually } from "./client";

/** What to compose for the revision after a loop: its spec, with these blocks replaced. */
export const revision = ({ loop_id, name, version, spec }, changes = {}) => ({
  name,
  spec: { ...spec, ...changes, version: version + 1, supersedes: loop_id },
});

export const revise = (mind, loop, changes) => mind.agent.call("loop_compose", revision(loop, changes));

/** The next revision, replayed and approved, and so in shadow. */
export async function approvedRevision(mind, loop, changes) {
  const { loop_id } = await revise(mind, loop, changes);
  await mind.agent.act("loop_replay", loop_id);
  return (await mind.owner.act("loop_approve", loop_id)).loop;
}

/** Posts to a lineage's webhook with its secret as the token, and gives the reply. */
export async function tokenSender(mind, { loop_id, lineage_id }) {
  const { secret } = await mind.owner.call("get_webhook", { loop_id });
  return (body, headers) => client(mind.owner.url, secret).http("POST", `/hooks/${lineage_id}`, body, headers);
}

/** A loop's firings, oldest first, as `started 1` or `filtered 2`. */
export const firingLog = async (mind, loop) =>
  (await mind.firings(loop)).map(({ result, reason, count }) => `${reason ?? result} ${count}`).reverse();

/** The outputs of a loop's cases, oldest first, once nothing is open or queued. */
export async function outputsAtRest(mind, loop) {
  await eventually("the loop to come to rest", async () => {
    const { open_cases, queued_deliveries } = await mind.loop(loop);
    return open_cases + queued_deliveries === 0;
  });
  return (await mind.cases(loop)).map(({ output }) => output).reverse();
}
