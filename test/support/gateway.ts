import { randomBytes } from "node:crypto";
import { readSettings, startGateway } from "@loopgate/gateway";
import { durationMs } from "@loopgate/spec";
import { afterAll, beforeAll, inject } from "vitest";
import { client } from "./client";
import { cloneDatabase } from "./database";
import { newMind } from "./mind";
import { freePort } from "./ports";

/** Runs with real time, can be moved, and can be frozen. */
function testClock() {
  let offset = 0;
  let frozenAt = null;
  const now = () => frozenAt ?? Date.now() + offset;
  return {
    now,
    set(at) {
      offset = at - Date.now();
      if (frozenAt !== null) frozenAt = at;
    },
    freeze() {
      frozenAt = now();
    },
  };
}

/** A gateway in this process, on a database of its own. `env` takes the product's settings. */
export async function startTestGateway(env = {}) {
  const database = await cloneDatabase(inject("postgres"));
  const clock = testClock();
  const adminKey = randomBytes(24).toString("hex");
  const base = {
    DATABASE_URL: database.url,
    LOOPGATE_SECRET: randomBytes(32).toString("hex"),
    LOOPGATE_ADMIN_KEY: adminKey,
    LOOPGATE_RATE_LIMIT: "0",
    LOOPGATE_LOG_LEVEL: "error",
    PORT: String(await freePort()),
    ...env,
  };
  const url = `http://127.0.0.1:${base.PORT}`;
  const peers = [];
  let running = await startGateway(readSettings(base), clock);
  const gateway = {
    url,
    clock,
    database,
    env: base,
    admin: client(url, adminKey),
    services: () => running.services,
    sweep: () => running.sweep(),
    newMind: () => newMind(gateway),
    /** Moves the clock on by a duration or to an instant, and does what has fallen due. */
    async travel(to) {
      clock.set(typeof to === "number" ? to : clock.now() + durationMs(to));
      await running.sweep();
    },
    async restart(whileDown = () => {}) {
      await running.stop();
      await whileDown();
      running = await startGateway(readSettings(base), clock);
    },
    /** Another gateway on the same database and clock. Stopping it twice is harmless. */
    async addPeer(peerEnv = {}) {
      const PORT = String(await freePort());
      const peer = await startGateway(readSettings({ ...base, PORT, ...peerEnv }), clock);
      let stopped: Promise<void>;
      const stop = () => (stopped ??= peer.stop());
      peers.push(stop);
      return { ...peer, stop, url: `http://127.0.0.1:${PORT}` };
    },
    async stop() {
      await Promise.all([running.stop(), ...peers.map((stop) => stop())]);
      await database.drop();
    },
  };
  return gateway;
}

/** One gateway for all the tests of a file. */
export function useGateway(env = {}) {
  const gateway = {} as Awaited<ReturnType<typeof startTestGateway>>;
  beforeAll(async () => {
    Object.assign(gateway, await startTestGateway(env));
  });
  afterAll(() => gateway.stop());
  return gateway;
}
