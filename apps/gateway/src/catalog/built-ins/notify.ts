import type { CallResult } from "@loopgate/engine";
import type { Invocation } from "../actions/invocation";
import { attemptOver } from "../connections/attempt";
import { deliverEmail } from "../connections/email";
import { fail } from "../connections/failure";
import { postToSlack } from "../connections/slack";

type NotifyArgs = { connection: string; to?: string | string[]; subject?: string; text: string };

export function notifySend({ deps, catalog, args, idempotencyKey, timeoutMs }: Invocation): Promise<CallResult> {
  const { connection: name, to = [], subject, text } = args as NotifyArgs;
  return attemptOver(deps, catalog, { name, kinds: ["slack", "smtp"], timeoutMs }, async (line) => {
    if (line.connection.kind === "smtp") {
      const recipients = await deliverEmail(line, { to, subject, text, idempotencyKey });
      return { kind: "succeeded", output: { sent: true, ...recipients } };
    }
    const channels = [to].flat();
    if (channels.length > 1) throw fail("invalid_args", 'Nothing was sent: give one Slack channel in "to".');
    await postToSlack(line, { to: channels[0], subject, text });
    return { kind: "succeeded", output: { sent: true } };
  });
}
