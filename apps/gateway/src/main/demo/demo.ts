import { isRefusal, type Loopgate } from "@loopgate/sdk";
import type { JsonObject } from "@loopgate/spec";
import { z } from "zod";
import { SCRIPTED_MODEL } from "../../catalog/models/scripted";
import type { Services } from "../services";
import type { Settings } from "../settings";
import { CONNECTION, shopActions } from "./actions";
import { bookkeeper, readBooks } from "./books";
import { asDemoAgent, asFirstAdmin } from "./clients";
import { type DemoLoop, MODEL_ROLE, refundLoop, shippingLoop, ticketLoop } from "./loops";
import { MODEL_CONNECTION } from "./model";
import { serveShop } from "./server";
import { Shop } from "./shop";

export interface Demo {
  /** What to do next, for the terminal. */
  guide: string[];
  stop(): Promise<void>;
}

export function requireRoomForDemo({ role, privateNetworks }: Settings): void {
  if (role !== "all") throw new Error("The demo needs the API and the workers in one process. Unset LOOPGATE_ROLE.");
  if (privateNetworks === "allow") return;
  throw new Error(
    "The demo's shop is on this machine, where connections may not reach. " +
      "Set LOOPGATE_PRIVATE_NETWORKS=allow, or start without --demo.",
  );
}

/** Starts the sample shop, and adds through the public API whatever of the demo is not there yet. */
export function startDemo(services: Services): Promise<Demo> {
  const { settings, clock, pool } = services;
  return asFirstAdmin(services, async (admin) => {
    // A new address would pause the approved loops, so the shop goes back to where it was.
    const earlier = await earlierAddress(admin);
    const port = earlier ? Number(earlier.port) : (settings.port % 65_535) + 1;
    const shop = new Shop(() => clock.now(), await readBooks(pool));
    const { url, stop } = await serveShop(shop, bookkeeper(pool, shop), port, settings.publicUrl);
    try {
      const hasMoved = earlier !== undefined && earlier.origin !== url;
      if (!earlier || hasMoved) await admin.call("put_connection", { name: CONNECTION, kind: "http", base_url: url });
      await donateActions(admin);
      const hasModel = await setUpModel(admin, url);
      // The inbox shows the newest first.
      await proposeLoops(admin, [...(hasModel ? [ticketLoop] : []), shippingLoop(url), refundLoop(url)]);
      const moved = `Port ${port} is in use, so the shop has moved. That pauses its approved loops: resume them.`;
      return { guide: [...guideTo(url), hasModel ? TICKETS_GUIDE : NO_TICKETS, ...(hasMoved ? [moved] : [])], stop };
    } catch (error) {
      await stop();
      throw error;
    }
  });
}

async function earlierAddress(admin: Loopgate): Promise<URL | undefined> {
  const connection = await admin.call("get_connection", { name: CONNECTION }).catch((error: unknown) => {
    if (!isRefusal(error, "not_found")) throw error;
  });
  if (!connection) return undefined;
  if (/^http:\/\/127\.0\.0\.1:\d+\/?$/.test(connection.base_url)) return new URL(connection.base_url);
  throw new Error(`The connection ${CONNECTION} leads to another service. Delete it, or start without --demo.`);
}

async function donateActions(admin: Loopgate): Promise<void> {
  const { items } = await admin.call("list_actions", { search: CONNECTION });
  for (const [name, { description, effect, idempotent, args }] of Object.entries(shopActions)) {
    const action_id = `${CONNECTION}.${name}`;
    if (items.some((action) => action.action_id === action_id)) continue;
    const served = {
      connection: CONNECTION,
      path: `/actions/${name}`,
      args_schema: z.toJSONSchema(args) as JsonObject,
    };
    await admin.call("donate_action", { action_id, description, effect, idempotent, ...served });
  }
}

/** False if the role has a model of the admin's own, which is left alone. */
async function setUpModel(admin: Loopgate, shopUrl: string): Promise<boolean> {
  const { items } = await admin.call("list_model_roles", {});
  const routes = items.find(({ role }) => role === MODEL_ROLE)?.routes ?? [];
  if (routes.some(({ connection }) => connection !== MODEL_CONNECTION)) return false;
  await admin.call("put_connection", { name: MODEL_CONNECTION, kind: "openai", base_url: `${shopUrl}/v1` });
  const route = { connection: MODEL_CONNECTION, model: SCRIPTED_MODEL, input_usd_per_mtok: 0, output_usd_per_mtok: 0 };
  if (routes.length === 0) await admin.call("put_model_role", { role: MODEL_ROLE, routes: [route] });
  return true;
}

async function proposeLoops(admin: Loopgate, loops: DemoLoop[]): Promise<void> {
  const missing: DemoLoop[] = [];
  for (const loop of loops) {
    const { items } = await admin.call("list_loops", { name: loop.name, live: true });
    if (items.length === 0) missing.push(loop);
  }
  if (missing.length === 0) return;
  await asDemoAgent(admin, async (agent) => {
    for (const loop of missing) await agent.call("loop_compose", loop);
  });
}

const TICKETS_GUIDE = `5. Do the same with "${ticketLoop.name}", and run it. A ticket misleads its scripted model, and the mandate holds.`;
const NO_TICKETS = `"${ticketLoop.name}" is left out: its scripted model needs the role ${MODEL_ROLE}, which has a model of yours.`;

function guideTo(shopUrl: string): string[] {
  return [
    `The demo's sample shop is at ${shopUrl}`,
    `1. Sign in, and approve "${refundLoop(shopUrl).name}" in the inbox.`,
    '2. It now runs in shadow. See the refund that it held back, in its tab "Would have done".',
    "3. Activate it with the mandate that it suggests: refunds up to 50. This one is 80, so a card in the inbox asks.",
    "4. Approve the card. The next refund is 45 and goes out by itself. See both in the shop.",
  ];
}
