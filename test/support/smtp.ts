import { onTestFinished } from "vitest";
import { openMailServer } from "./mail-server";

/** A local mail server that stops when the test ends. */
export async function startMailServer(options = {}) {
  const server = await openMailServer(options);
  onTestFinished(server.stop);
  return server;
}
