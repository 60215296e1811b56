import { createHmac } from "node:crypto";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { client, expectRefusal } from "../support/client";
import { useGateway } from "../support/gateway";
import { complete } from "../support/specs";

const gateway = useGateway({ LOOPGATE_MAX_DELIVERY_MIB: "2" });
const MIB = 2 ** 20;

async function fromGitHub() {
  const mind = await gateway.newMind();
  const loop = await mind.activeLoop([complete("{{ trigger.body.ref }}")], {
    trigger: { webhook: { verify: "github" } },
  });
  const webhook = () => mind.owner.call("get_webhook", { loop_id: loop.loop_id });
  const { secret } = await webhook();
  const post = (body, headers = {}) => {
    const signature = `sha256=${createHmac("sha256", secret).update(body).digest("hex")}`;
    return client(gateway.url).http("POST", `/hooks/${loop.lineage_id}`, body, {
      "x-hub-signature-256": signature,
      ...headers,
    });
  };
  const refused = async () => (await webhook()).refused.map(({ code, count }) => `${count} ${code}`).sort();
  return { mind, loop, post, webhook, refused };
}

const push = (bytes) => JSON.stringify({ ref: "main", filler: "x".repeat(bytes) });

test("GitHub's ping is answered and listed, and starts nothing", async () => {
  const { mind, loop, post } = await fromGitHub();
  const { status, body } = await post('{"zen":"Hi"}', { "x-github-event": "ping" });
  expect([status, body]).toEqual([202, { result: "skipped", reason: "ping", case_id: null }]);
  expect([await mind.cases(loop), await mind.firings(loop)]).toMatchObject([[], [{ reason: "ping" }]]);
});

test("the limit is the setting's, also once a body is unpacked, and the API keeps its own", async () => {
  const { mind, post, refused } = await fromGitHub();
  expect((await mind.untilEnded((await post(push(1.9 * MIB))).body)).output).toBe("main");
  expect(expectRefusal(await post(push(2 * MIB)), 413, "too_large").detail).toMatch(/2 MiB.*LOOPGATE_MAX_DELIVERY_MIB/);
  expectRefusal(await post(gzipSync(push(2 * MIB)), { "content-encoding": "gzip" }), 413, "too_large");
  expect(await refused()).toEqual(["2 too_large"]);
  expectRefusal(await mind.owner.http("POST", "/v1/loops", push(MIB)), 413, "too_large");
});

test("refusals are counted for each cause, are no firings, and are forgotten after a quiet week", async () => {
  const { mind, loop, post, webhook, refused } = await fromGitHub();
  const unsigned = () => post("{}", { "x-hub-signature-256": "sha256=00" });
  await Promise.all([post("{ broken"), ...Array.from({ length: 30 }, unsigned)]);
  expect([await refused(), await mind.firings(loop)]).toEqual([["1 malformed", "30 unauthenticated"], []]);

  await gateway.travel("8d");
  const { body } = await unsigned();
  const [only, ...others] = (await webhook()).refused;
  expect([only, others]).toMatchObject([{ count: 1, detail: body.detail, first_at: only.last_at }, []]);
});
