import type { CallResult } from "@loopgate/engine";
import type { ConnectionKindFor } from "@loopgate/spec";
import { connectionKindsFor } from "@loopgate/spec";
import type { Performer } from "../actions/invocation";
import type { AttemptRequest, ConnectionDeps, Connections } from "../connections/attempt";
import { attemptOver } from "../connections/attempt";
import { connectionKinds } from "../connections/kinds";
import type { Message } from "../connections/kinds/descriptor";
import { renderMarkdown } from "./markdown";

type NotifyArgs = { connection: string; to?: string | string[]; subject?: string; text: string; format?: string };

const LONG_MARKDOWN_CHARACTERS = 4000;

export const notifySend: Performer = async ({ deps, catalog, args, idempotencyKey, timeoutMs }) => {
  const { connection: name, to = [], subject, text, format } = args as NotifyArgs;
  const over = { name, kinds: connectionKindsFor("messages"), timeoutMs };
  const message = { to, subject, text, idempotencyKey };
  if (format !== "markdown") return sendMessage(deps, catalog, over, message);
  if (text.length > LONG_MARKDOWN_CHARACTERS) await deps.turns.take(catalog.mindId);
  return sendMessage(deps, catalog, over, { ...message, ...renderMarkdown(text) });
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
