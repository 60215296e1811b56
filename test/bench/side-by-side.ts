import { median, rate, repeat, timed } from "./measure";

const ROUNDS = 3;
const WARM_UP_SECONDS = 4;
const ROUND_SECONDS = 8;
const ANSWERS = 300;

/** The two take turns, so that a change in the machine's speed hits both. */
async function inTurns(ours, theirs) {
  const rounds = [];
  for (let round = 0; round < ROUNDS; round += 1) rounds.push([await ours(), await theirs()]);
  return [0, 1].map((side) => median(rounds.map((figures) => figures[side])));
}

async function warmedUp(rig, work) {
  const [mind, peer] = [await (await rig.gateway()).newMind(), await rig.peer()];
  const loop = await mind.active(work);
  const sides = (seconds) => [() => rate(seconds, () => mind.run(work, loop)), () => peer.order("rate", work, seconds)];
  for (const warmUp of sides(WARM_UP_SECONDS)) await warmUp();
  return { mind, peer, loop, sides };
}

export function throughput(work) {
  return async (rig) => {
    const { sides } = await warmedUp(rig, work);
    const [ours, theirs] = await inTurns(...sides(ROUND_SECONDS));
    return `Loopgate ${ours.toFixed(0)} a second, DBOS ${theirs.toFixed(0)}: ${(ours / theirs).toFixed(1)} times`;
  };
}

export async function answerTime(rig) {
  const { mind, peer, loop } = await warmedUp(rig, "question");
  const oneByOne = async () => {
    const [cards, times] = [[], []];
    await repeat(ANSWERS, async () => cards.push(await mind.ask(loop)));
    for (const card of cards) times.push(await timed(() => mind.answer(card)));
    return median(times);
  };
  const [ours, theirs] = await inTurns(oneByOne, () => peer.order("answerTime", ANSWERS));
  return `Loopgate ${ours.toFixed(1)} ms, DBOS ${theirs.toFixed(1)} ms`;
}
