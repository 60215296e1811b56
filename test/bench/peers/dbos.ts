// The same work on DBOS, in a process of its own. It is called as a library, so it pays for no HTTP API.
import { createRequire } from "node:module";
import { request } from "undici";
import { median, rate, repeat, timed } from "../measure";

const [folder, systemDatabaseUrl, serviceUrl] = process.argv.slice(2);
const { DBOS } = createRequire(`${folder}/`)("@dbos-inc/dbos-sdk");

const check = (name, colour) => DBOS.runStep(async () => colour === "green", { name });
const fetchJson = (name) => DBOS.runStep(async () => (await request(`${serviceUrl}/${name}`)).body.json(), { name });
const workflow = (name, body) => DBOS.registerWorkflow(body, { name });

const checks = workflow("checks", async (colour) => [
  await check("a", colour),
  await check("b", colour),
  await check("c", colour),
]);
const calls = workflow("calls", async () => [await fetchJson("a"), await fetchJson("b"), await fetchJson("c")]);
const question = workflow("question", async (colour) => (await check("a", colour)) && DBOS.recv("answer", 86_400));

const ask = () => DBOS.startWorkflow(question)("green");

async function answer(handle) {
  await DBOS.send(handle.workflowID, "approve", "answer");
  if ((await handle.getResult()) !== "approve") throw new Error("The workflow did not get its answer.");
}

const work = { checks: () => checks("green"), calls: () => calls(), question: async () => answer(await ask()) };

const orders = {
  rate: (name, seconds) => rate(seconds, work[name]),
  leaveWaiting: (count) => repeat(count, ask),
  async answerTime(count) {
    const handles = [];
    await repeat(count, async () => handles.push(await ask()));
    const times = [];
    for (const handle of handles) times.push(await timed(() => answer(handle)));
    return median(times);
  },
};

DBOS.setConfig({ name: "bench", systemDatabaseUrl, logLevel: "error" });
await DBOS.launch();
process.on("message", async ([order, ...args]) => process.send([await orders[order](...args)]));
process.send([]);
