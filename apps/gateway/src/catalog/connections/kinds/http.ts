import type { Attempt } from "../attempt";
import { CallFailure } from "../failure";
import { requireOk, send } from "../request";
import { type ConnectionDescriptor, webAddress } from "./descriptor";

export const http: ConnectionDescriptor = { address: webAddress, test: testAddress };

/** Many APIs have nothing at their base_url itself, so only a refused login or a server's error counts against it. */
export async function testAddress(attempt: Attempt): Promise<string> {
  try {
    const reply = await send(attempt, { method: "GET", url: attempt.connection.base, headers: {} });
    if (reply.status === 401 || reply.status === 403 || reply.status >= 500) requireOk(attempt, reply);
    return `It was reached, and answered a GET of base_url with ${reply.status}.`;
  } catch (error) {
    if (!(error instanceof CallFailure) || error.result.error.code !== "redirect_refused") throw error;
    return `It was reached. ${error.message}`;
  }
}
