import { once } from "node:events";
import net from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { client, eventually, expectRefusal } from "../support/client";
import { withServer } from "../support/database";
import { useGateway } from "../support/gateway";
import { complete } from "../support/specs";

const gateway = useGateway();

/** A way to the database that can fall silent: it then closes nothing, and passes nothing on. */
async function startRelay(databaseUrl) {
  const url = new URL(databaseUrl);
  const target = { host: url.hostname, port: Number(url.port || 5432) };
  const relay = { silent: false, url: "" };
  const server = net.createServer((near) => {
    const far = net.connect(target);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.on("data", (chunk) => relay.silent || to.write(chunk));
      from.on("error", () => {}).on("close", () => to.destroy());
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  url.host = `127.0.0.1:${server.address().port}`;
  return Object.assign(relay, { url: url.href });
}

test("a database that falls silent gets a 503 and is taken up again, while a slow query is waited for", async () => {
  const relay = await startRelay(gateway.database.url);
  const peer = await gateway.addPeer({ DATABASE_URL: relay.url, LOOPGATE_ROLE: "api" });
  const mind = await gateway.newMind();
  const { loop_id, lineage_id } = await mind.shadowLoop([complete()]);
  const startThroughRelay = () => client(peer.url, mind.owner.key).attempt("start_case", { loop_id });
  expect((await startThroughRelay()).status).toBe(201);

  await withServer(gateway.database.url, async (holder) => {
    await holder.query(`BEGIN; SELECT FROM lineages WHERE id = '${lineage_id}' FOR UPDATE`);
    const slow = mind.tryStart({ loop_id });
    relay.silent = true;
    expectRefusal(await startThroughRelay(), 503, "unavailable");
    await holder.query("COMMIT");
    expect((await slow).status).toBe(201);
  });

  relay.silent = false;
  await eventually("the recovery", async () => (await startThroughRelay()).status === 201);
  await peer.stop();
});
