import { once } from "node:events";
import https from "node:https";
import { expect, inject, onTestFinished, test } from "vitest";
import { attemptCall, verdict } from "../support/calls";
import { eventually } from "../support/client";
import { startTestGateway } from "../support/gateway";
import { startService } from "../support/service";
import { startProxy } from "./programs/tinyproxy";
import { forThisTest } from "./support";

async function startSecureService() {
  const { cert, key } = inject("certificate");
  const server = https.createServer({ cert, key }, (request, response) => response.end(request.socket.servername));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return server.address().port;
}

/** Gives a function that makes one POST to an address, from a gateway with these settings. */
async function senderWith(env) {
  const gateway = await forThisTest(startTestGateway(env));
  const mind = await gateway.newMind();
  return async (base_url) => {
    await mind.owner.call("put_connection", { name: "shop", kind: "http", base_url });
    return attemptCall(gateway, mind, { kind: "action", action: "http.send", args: { connection: "shop" } });
  };
}

const untilTunnels = (proxy, count) => eventually("tunnels", () => proxy.tunnels().length >= count && proxy.tunnels());

test("calls go through it to the address that was checked, and TLS is still checked against the name", async () => {
  const [plain, exempt, barred, secure] = [
    await startService(),
    await startService(),
    await startService(),
    await startSecureService(),
  ];
  const proxy = await forThisTest(startProxy([plain.port, secure]));
  const send = await senderWith({ LOOPGATE_PROXY: proxy.url, NO_PROXY: `localhost:${exempt.port}` });

  expect(verdict(await send(`http://localhost:${exempt.port}`))).toBe("succeeded");
  expect(verdict(await send(`http://localhost:${plain.port}`))).toBe("succeeded");
  expect(plain.seen[0].headers.host).toBe(`localhost:${plain.port}`);
  expect(plain.seen[0].headers).not.toHaveProperty("proxy-authorization");
  expect((await send(`https://localhost:${secure}`)).output.body).toBe("localhost");
  expect(await untilTunnels(proxy, 2)).toEqual([`127.0.0.1:${plain.port}`, `127.0.0.1:${secure}`]);

  const unsent = (words) => ({ kind: "not_sent", error: { message: expect.stringMatching(words) } });
  expect(await send(`https://127.0.0.1:${secure}`)).toMatchObject(unsent(/certificate/));
  expect(await send(barred.url)).toMatchObject(unsent(/proxy.*403/));
  await proxy.stop();
  expect(await send(barred.url)).toMatchObject(unsent(/proxy.*ECONNREFUSED/));
  expect(barred.seen).toEqual([]);
});

test("a proxy that goes by names can be given them", async () => {
  const service = await startService();
  const proxy = await forThisTest(startProxy([service.port]));
  const send = await senderWith({ LOOPGATE_PROXY: proxy.url, LOOPGATE_PROXY_RESOLVES: "true" });
  expect(verdict(await send(`http://localhost:${service.port}`))).toBe("succeeded");
  expect(await untilTunnels(proxy, 1)).toEqual([`localhost:${service.port}`]);
});

test.each(["false", "true"])(
  "a private address stays closed, though the proxy could reach it (resolves: %s)",
  async (resolves) => {
    const service = await startService();
    const proxy = await forThisTest(startProxy([service.port]));
    const send = await senderWith({
      LOOPGATE_PROXY: proxy.url,
      LOOPGATE_PROXY_RESOLVES: resolves,
      LOOPGATE_PRIVATE_NETWORKS: "deny",
    });
    for (const host of ["localhost", "127.0.0.1"]) {
      expect(verdict(await send(`http://${host}:${service.port}`))).toBe("failed address_refused");
    }
    expect([proxy.tunnels(), service.seen]).toEqual([[], []]);
  },
);
