import { keyedSender } from "./keys";
import { actions, loopsFor } from "./loops";

/** Donates the recorder's actions, and takes each loop of the mix to its rollout. */
export async function setUpLoops({ send, act }, recorderUrl, cases) {
  await send("PUT", "/v1/connections/outside", { kind: "http", base_url: recorderUrl });
  for (const [id, claims] of Object.entries(actions)) {
    await send("PUT", `/v1/actions/${id}`, { ...claims, connection: "outside", path: `/${id}` });
  }
  const loops = [];
  for (const loop of loopsFor(cases)) {
    const { loop_id, lineage_id } = await send("POST", "/v1/loops", { name: loop.name, spec: loop.spec });
    await act("loop_approve", loop_id);
    if (loop.rollout === "active") await act("loop_activate", loop_id, { cancel_open_cases: true });
    const webhook = loop.spec.trigger.webhook && (await send("GET", `/v1/loops/${loop_id}/webhook`));
    loops.push({ ...loop, loop_id, lineage_id, secret: webhook?.secret });
  }
  return loops;
}

/** Starts cases by hand and by webhook, and keeps in `starts` what the gateway has acknowledged. */
export function loadOn({ send }, loops, random, count) {
  const deal = random.deck(loops.flatMap((loop) => Array(loop.weight).fill(loop)));
  const starts = [];
  let refs = 0;

  async function deliver({ lineage_id, secret }, body, twice) {
    const post = () => send("POST", `/hooks/${lineage_id}`, body, { headers: { authorization: `Bearer ${secret}` } });
    if (twice) count("deliveries sent twice at once");
    await Promise.all(twice ? [post(), post()] : [post()]);
  }

  const sendKeyed = keyedSender(deliver);
  async function startByWebhook(loop, ref, twice) {
    const keyed = await (loop.keyed ? sendKeyed(loop, ref, twice) : deliver(loop, { ref }, twice));
    starts.push({ loop: loop.name, ref, ...keyed });
  }

  async function startByHand({ name, loop_id }, ref) {
    const started = await send("POST", `/v1/loops/${loop_id}/cases`, { inputs: { ref } }, { allowing: "at_capacity" });
    if (started) return void starts.push({ loop: name, ref, case_id: started.case_id });
    count("starts refused at a cap");
    // The roomy first loop takes its place, so that the run still has as many cases as were asked for.
    await startByHand(loops[0], `${ref}+`);
  }

  return {
    starts,
    startOne() {
      const [loop, ref] = [deal(), `case-${++refs}`];
      return loop.secret ? startByWebhook(loop, ref, random.chance(0.3)) : startByHand(loop, ref);
    },
  };
}
