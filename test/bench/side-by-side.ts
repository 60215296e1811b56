import { mutatingLoop, threeLimits } from "./mandate";
import { inTurns, median, rate, repeat, timed } from "./measure";

const ROUNDS = 3;
const WARM_UP_SECONDS = 4;
const ROUND_SECONDS = 8;
const ANSWERS = 300;

async function warmedUp(rig, work, moreOfOurs = async (_mind) => []) {
  const [mind, peers] = [await (await rig.gateway()).newMind(), [await rig.dbos(), await rig.restate()]];
  const loop = await mind.active(work);
  const ours = [() => mind.run(work, loop), ...(await moreOfOurs(mind))];
  const sides = (seconds) => [
    ...peers.map((peer) => () => peer.order("rate", work, seconds)),
    ...ours.map((run) => () => rate(seconds, run)),
  ];
  for (const warmUp of sides(WARM_UP_SECONDS)) await warmUp();
  return { mind, peers, loop, sides };
}

export function throughput(work) {
  const underMandate = async (mind) => (work === "calls" ? [await mutatingLoop(mind, threeLimits, 0)] : []);
  return async (rig) => {
    const { sides } = await warmedUp(rig, work, underMandate);
    const [dbos, restate, ...ours] = await inTurns(ROUNDS, sides(ROUND_SECONDS));
    const lines = ours.map((own, index) => {
      const label = index === 0 ? "Loopgate" : "Loopgate, as mutations under a mandate,";
      return `${label} ${own.toFixed(0)}: ${(own / Math.max(dbos, restate)).toFixed(1)} times the better`;
    });
    return [`DBOS ${dbos.toFixed(0)} a second, Restate ${restate.toFixed(0)}`, ...lines].join("\n");
  };
}

export async function answerTime(rig) {
  const { mind, peers, loop } = await warmedUp(rig, "question");
  const oneByOne = async () => {
    const [cards, times] = [[], []];
    await repeat(ANSWERS, async () => cards.push(await mind.ask(loop)));
    for (const card of cards) times.push(await timed(() => mind.answer(card)));
    return median(times);
  };
  const [ours, ...theirs] = await inTurns(ROUNDS, [
    oneByOne,
    ...peers.map((peer) => () => peer.order("answerTime", ANSWERS)),
  ]);
  const [own, dbos, restate] = [ours, ...theirs].map((ms) => ms.toFixed(2));
  return `Loopgate ${own} ms, DBOS ${dbos} ms, Restate ${restate} ms: ${(ours / Math.min(...theirs)).toFixed(2)} of the better's time`;
}
