import { allow, draft, invoke } from "../support/specs";
import { median, rate, repeat } from "./measure";

const ROUNDS = 5;
const WARM_UP_SECONDS = 3;
const ROUND_SECONDS = 4;
const CALLS = 3;
const FEW = 100;
const MANY = 100_000;

const send = (path) =>
  invoke("http.send", { connection: "service", path, body: { amount: 12.5, order: `{{ case.id }}${path}` } });
const spec = {
  inputs: [{ name: "colour", type: "string" }],
  ...allow("irreversible"),
  budget: { max_open_cases: 100_000 },
};

export const threeLimits = {
  allow: [
    {
      action: "http.send",
      where: [
        { arg: "path", matches: "/[a-c]" },
        { arg: "body.amount", at_most: 50 },
      ],
      limits: [
        { calls: 1e9, per: "1d" },
        { total: 1e9, of: "body.amount", per: "1d" },
        { calls: 1, each: "body.order", per: "30d" },
      ],
    },
  ],
  connections: ["service"],
};

/** A new loop like that of `calls`, but with three mutations. Gives the way to run one case of it. */
export async function mutatingLoop(mind, terms, counted) {
  const proposed = await mind.api("POST", "/v1/loops", draft(["/a", "/b", "/c"].map(send), spec));
  const loop = await mind.act("loop_activate", await mind.act("loop_approve", proposed));
  if (terms) await mind.api("PUT", `/v1/loops/${loop.loop_id}/mandate`, terms);
  const run = () => mind.run("calls", loop);
  await repeat(Math.ceil(counted / CALLS), run);
  return run;
}

/** The three take turns, so that a change in the machine's speed hits all of them. */
export async function mandateCost(rig) {
  const mind = await (await rig.gateway()).newMind();
  const [free, full] = [await mutatingLoop(mind, null, FEW), await mutatingLoop(mind, threeLimits, MANY)];
  await rate(WARM_UP_SECONDS, free);
  const rounds = [];
  for (let round = 0; round < ROUNDS; round += 1) {
    const sides = [free, await mutatingLoop(mind, threeLimits, FEW), full];
    const figures = [];
    for (const side of sides) figures.push(await rate(ROUND_SECONDS, side));
    rounds.push(figures);
  }
  const line = (label, side) => {
    const cost = median(rounds.map((figures) => 100 * (1 - figures[side] / figures[0])));
    const speed = `${label}: ${median(rounds.map((figures) => figures[side])).toFixed(0)} a second`;
    return side === 0 ? speed : `${speed}, a cost of ${cost.toFixed(1)}%`;
  };
  const counted = (count) => `From ${count.toLocaleString("en-US")} calls counted`;
  return ["No mandate", counted(FEW), counted(MANY)].map(line).join("\n");
}
