import { once } from "node:events";
import { setTimeout as pause } from "node:timers/promises";
import { createSignInLink } from "../../platform/access/sign-in-links";
import { systemClock } from "../../platform/clock";
import { DISK_IS_FULL, isDiskFull } from "../../platform/db/disk";
import { isOutage } from "../../platform/db/outage";
import { reasonOf } from "../../platform/reason";
import { type Demo, requireRoomForDemo, startDemo } from "../demo/demo";
import { type Gateway, startGateway } from "../gateway";
import { portProblem } from "../machine/port";
import type { Services } from "../services";
import { checkEnvironment, type Environment } from "../settings";
import { type Install, withInstall } from "./install";
import { stopRequest } from "./stop-request";

// Long enough for a database that is restarting, and short enough that a wrong address is soon heard of.
const DATABASE_ATTEMPTS = 10;
const DATABASE_PAUSE_MS = 1000;

export interface StartOptions {
  signInLink: boolean;
  demo?: boolean;
}

/** Runs the gateway until it is asked to stop, and then stops all that it started. */
export async function start(environment: Environment, options: StartOptions): Promise<void> {
  const { HOST, PORT } = checkEnvironment(environment);
  const problem = await portProblem(HOST, PORT);
  if (problem) throw new Error(problem);
  const stopping = stopRequest();

  await withInstall(environment, { create: true }, async (install) => {
    install.requireSoleUse("Stop it, or set LOOPGATE_DATA_DIR to another folder.");
    if (options.demo) requireRoomForDemo(install.settings);
    let demo: Demo | undefined;
    const prepare = async (services: Services): Promise<void> => {
      if (options.demo) demo = await startDemo(services);
      console.log((await welcome(services, install, options)) + (demo ? paragraph(demo.guide) : ""));
    };
    const gateway = await whenReachable(() => startGateway(install.settings, systemClock, prepare), stopping);
    if (!stopping.aborted) await once(stopping, "abort");
    await gateway?.stop();
    await demo?.stop();
  });
}

async function whenReachable(begin: () => Promise<Gateway>, stopping: AbortSignal): Promise<Gateway | undefined> {
  for (let attempt = 1; !stopping.aborted; attempt++) {
    try {
      return await begin();
    } catch (error) {
      if (isDiskFull(error)) throw new Error(DISK_IS_FULL);
      if (!isOutage(error)) throw error;
      const reason = `The database is out of reach (${reasonOf(error)}).`;
      if (attempt === DATABASE_ATTEMPTS) throw new Error(`${reason} Check DATABASE_URL, and that the server runs.`);
      if (attempt === 1) console.error(`${reason} Waiting for it.`);
      await pause(DATABASE_PAUSE_MS);
    }
  }
  return undefined;
}

async function welcome(services: Services, { folder }: Install, options: StartOptions): Promise<string> {
  const { role, publicUrl, port } = services.settings;
  if (role === "worker") return `A Loopgate worker is running, with its health checks on port ${port}.`;
  const lines = [`Loopgate is running at ${publicUrl}`];
  if (folder) lines.push(`Its data is in ${folder.path}`);
  if (options.signInLink) {
    // The first admin may have been removed, which is no reason not to run.
    const link = await createSignInLink(services).catch(() => undefined);
    lines.push(
      link ? `Sign in with this link, which works once: ${link}` : "To sign in: loopgate sign-in-link <email>",
    );
  }
  return paragraph(lines);
}

function paragraph(lines: string[]): string {
  return `\n${lines.map((line) => `  ${line}\n`).join("")}`;
}
