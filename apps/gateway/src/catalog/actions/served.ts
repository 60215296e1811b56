import type { CallResult } from "@loopgate/engine";
import { attemptOver } from "../connections/attempt";
import { bodyOf, jsonIn, notJson } from "../connections/reply";
import { requireOk } from "../connections/request";
import { postSigned } from "../connections/signed-post";
import type { Invocation } from "./invocation";

/** Calls an action that its donor serves over HTTP. */
export function callServed(
  actionId: string,
  { connection, path }: { connection: string; path: string },
  { deps, catalog, args, dryRun, idempotencyKey, timeoutMs }: Invocation,
): Promise<CallResult> {
  return attemptOver(deps, catalog, { name: connection, kinds: ["http"], timeoutMs }, async (attempt) => {
    const body = { action_id: actionId, args, dry_run: dryRun };
    const reply = await postSigned(attempt, { path, body, idempotencyKey });
    requireOk(attempt, reply, bodyOf);
    const output = reply.text.trim() === "" ? null : jsonIn(reply.text);
    if (output === undefined) throw notJson(attempt.connection, reply, reply.text);
    return { kind: "succeeded", output };
  });
}
