import type { CallResult } from "@loopgate/engine";
import type { ConnectionKindFor } from "@loopgate/spec";
import { connectionKindsFor } from "@loopgate/spec";
import type { Performer } from "../actions/invocation";
import type { AttemptRequest, ConnectionDeps, Connections } from "../connections/attempt";
import { attemptOver } from "../connections/attempt";
import { connectionKinds } from "../connections/kinds";
import type { Message } from "../connections/kinds/descriptor";

type NotifyArgs = { connection: string; to?: string | string[]; subject?: string; text: string };

export const notifySend: Performer = ({ deps, catalog, args, idempotencyKey, timeoutMs }) => {
  const { connection: name, to = [], subject, text } = args as NotifyArgs;
  const over = { name, kinds: connectionKindsFor("messages"), timeoutMs };
  return sendMessage(deps, catalog, over, { to, subject, text, idempotencyKey });
};

/** Makes one attempt over the connection of that name, and never throws. */
export function sendMessage(
  deps: ConnectionDeps,
  catalog: Connections,
  over: AttemptRequest<ConnectionKindFor<"messages">>,
  message: Message,
): Promise<CallResult> {
  return attemptOver(deps, catalog, over, async (attempt, kind) => ({
    kind: "succeeded",
    output: { sent: true, ...(await connectionKinds[kind].send(attempt, message)) },
  }));
}
