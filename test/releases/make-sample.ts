// `pnpm release-sample` writes a backup of a small install of this version, and beside it what the API said of it.
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import http from "node:http";
import manifest from "../../package.json";
import { client } from "../support/client";
import { newMind } from "../support/mind";
import { runLoopgate, startGatewayProcess } from "../support/process";
import { fill } from "./fill";

const stem = `test/releases/${manifest.version}`;
if (existsSync(`${stem}.dump`)) throw new Error(`${stem}.dump exists already. A released sample is never replaced.`);

// Worked out at each read, so a later release may word these otherwise.
const DERIVED = ["summary", "warnings", "blocked_acts", "card", "next_moves", "missing", "used"];
const onlyStored = (field, value) => (DERIVED.includes(field) ? undefined : value);

// This secret and the keys open nothing but the sample.
const secret = "the secret of the release samples";
const gateway = await startGatewayProcess({ LOOPGATE_SECRET: secret });
const busyModel = http.createServer((_request, response) => response.writeHead(429, { "retry-after": "1800" }).end());
await once(busyModel.listen(0, "127.0.0.1").unref(), "listening");
try {
  const mind = await newMind({ url: gateway.url, admin: client(gateway.url, gateway.adminKey) });
  const { reads, ...stored } = await fill(mind, `http://127.0.0.1:${busyModel.address().port}`);
  const answers = [];
  for (const [name, input] of reads) answers.push({ name, input, answer: await mind.owner.call(name, input) });

  const backup = await runLoopgate(["backup", `${stem}.dump`], gateway.env);
  if (backup.code !== 0) throw new Error(backup.stderr);
  const keys = { owner: mind.owner.key, agent: mind.agent.key };
  const sample = { made_at: Date.now(), url: gateway.url, secret, keys, email: mind.email, ...stored, answers };
  writeFileSync(`${stem}.json`, `${JSON.stringify(sample, onlyStored)}\n`);
} finally {
  await gateway.stop();
}
console.log(`Wrote ${stem}.dump and ${stem}.json.`);
