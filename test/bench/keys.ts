import { Pool } from "undici";
import { draft, question } from "../support/specs";
import { median, repeat, timed } from "./measure";

const BACKLOG = 10_000;
const SAMPLES = 300;
const ROUNDS = 5;

/** Gives the way to deliver to a new keyed loop, whose cases wait for a person if the delivery says so. */
async function keyedLoop(gateway, mind) {
  const trigger = { webhook: { key: "{{ trigger.body.key }}" } };
  const spec = { trigger, budget: { max_open_cases: 10 } };
  const proposed = await mind.api("POST", "/v1/loops", draft([question({ when: "{{ trigger.body.waits }}" })], spec));
  const { loop_id, lineage_id } = await mind.act("loop_activate", await mind.act("loop_approve", proposed));
  const { secret } = await mind.api("GET", `/v1/loops/${loop_id}/webhook`);
  const pool = new Pool(gateway.url);
  return async (body, expected) => {
    const headers = { authorization: `Bearer ${secret}`, "content-type": "application/json" };
    const reply = await pool.request({
      method: "POST",
      path: `/hooks/${lineage_id}`,
      headers,
      body: JSON.stringify(body),
    });
    const receipt = await reply.body.json();
    if (receipt.result !== expected) throw new Error(`A delivery was not ${expected}: ${JSON.stringify(receipt)}`);
  };
}

export async function keyBacklog(rig) {
  const gateway = await rig.gateway();
  const mind = await gateway.newMind();
  const loops = [await keyedLoop(gateway, mind), await keyedLoop(gateway, mind)];
  for (const deliver of loops) await deliver({ key: "stuck", waits: true }, "started");
  await repeat(BACKLOG, () => loops[1]({ key: "stuck", waits: true }, "queued"));
  const times = [[], []];
  for (let n = 0; n < SAMPLES * ROUNDS; n += 1)
    for (const [side, deliver] of loops.entries())
      times[side].push(await timed(() => deliver({ key: n, waits: false }, "started")));
  const [free, behind] = times.map((each) => median(each).toFixed(2));
  return `Another key's delivery, to its case's end: ${free} ms with none queued, ${behind} ms with ${BACKLOG}`;
}
