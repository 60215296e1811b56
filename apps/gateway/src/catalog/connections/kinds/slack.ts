import { isJsonObject, type JsonObject } from "@loopgate/spec";
import type { Attempt } from "../attempt";
import { urlWithin } from "../bounds";
import { CallFailure, fail, unanswered } from "../failure";
import { bodyOf, excerpt, jsonIn, type Reply, retryAfterMs } from "../reply";
import { jsonPost, requireOk, send } from "../request";
import { type Message, type MessageDescriptor, webAddress } from "./descriptor";
import { testAddress } from "./http";

const NOT_POSTED = ["ratelimited", "rate_limited", "service_unavailable"];
const MAYBE_POSTED = ["internal_error", "fatal_error"];

/** With an api_key, base_url is Slack's Web API. Without one, it is an incoming webhook. */
export const slack: MessageDescriptor = {
  address: webAddress,
  hasSecretPath: ({ api_key }) => !api_key,
  async test(attempt) {
    if (!attempt.connection.credentials.api_key)
      return `${await testAddress(attempt)} Only a message can prove a webhook.`;
    await callSlack(attempt, "auth.test", {});
    return "Slack accepted the token.";
  },
  async send(attempt, message) {
    await post(attempt, message);
    return {};
  },
};

/** Slack reads <…> as a mention or a link whatever mrkdwn says. */
export function escapeForSlack(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

async function post(attempt: Attempt, { to: channels, subject, text, mrkdwn }: Message): Promise<void> {
  const [to, ...others] = [channels].flat();
  if (others.length > 0) throw fail("invalid_args", 'Nothing was sent: give one Slack channel in "to".');
  const { name, base, credentials } = attempt.connection;
  const bold = mrkdwn === undefined ? "" : "*";
  const message = {
    text: (subject ? `${bold}${escapeForSlack(subject)}${bold}\n` : "") + (mrkdwn ?? escapeForSlack(text)),
    mrkdwn: mrkdwn !== undefined,
    unfurl_links: false,
    unfurl_media: false,
    ...(to && { channel: to }),
  };
  if (!credentials.api_key) return requireTaken(attempt, await send(attempt, jsonPost(base, message)));
  if (!to) throw fail("invalid_args", `Nothing was sent: "${name}" needs a channel. Give it in "to".`);
  await callSlack(attempt, "chat.postMessage", message);
}

/** The Web API answers 200 to a refusal too. */
async function callSlack(attempt: Attempt, method: string, body: JsonObject): Promise<void> {
  const { connection } = attempt;
  const reply = await send(attempt, jsonPost(urlWithin(connection.base, method), body));
  requireTaken(attempt, reply);
  const answer = jsonIn(reply.text);
  if (isJsonObject(answer) && answer.ok === true) return;
  throw fail("slack_error", `"${connection.name}" refused: ${excerpt(connection, reply.text)}`);
}

/** Slack documents which of its errors leave nothing posted, and which may come after the post. */
function requireTaken(attempt: Attempt, reply: Reply): void {
  const { connection, deps } = attempt;
  const answer = jsonIn(reply.text);
  const reason = isJsonObject(answer) ? String(answer.error) : "";
  const said = `"${connection.name}" answered ${reply.status}: ${excerpt(connection, reply.text)}`;
  if (reply.status === 429 || NOT_POSTED.includes(reason)) {
    const error = { code: "slack_error", message: said };
    throw new CallFailure({
      kind: "not_sent",
      error,
      retryAfterMs: retryAfterMs(reply.headers, deps.clock.now()) ?? 0,
    });
  }
  if (reply.status >= 500 || MAYBE_POSTED.includes(reason)) throw unanswered(true, "slack_error", said);
  requireOk(attempt, reply, bodyOf);
}
