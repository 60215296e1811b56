import { isJsonObject, type JsonObject } from "@loopgate/spec";
import type { Line } from "./attempt";
import { urlWithin } from "./bounds";
import { fail } from "./failure";
import { bodyOf, excerpt, jsonIn } from "./reply";
import { jsonPost, requireOk, send } from "./request";

export interface SlackMessage {
  /** A channel. A webhook has its own. */
  to?: string | undefined;
  subject?: string | undefined;
  text: string;
}

/** With an api_key, base_url is Slack's Web API. Without one, it is an incoming webhook. */
export async function postToSlack(line: Line, { to, subject, text }: SlackMessage): Promise<void> {
  const { name, base, credentials } = line.connection;
  // Slack reads <…> as a mention or a link whatever mrkdwn says.
  const plain = (subject ? `${subject}\n${text}` : text)
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;");
  const message = { text: plain, mrkdwn: false, unfurl_links: false, unfurl_media: false, ...(to && { channel: to }) };
  if (!credentials.api_key) return requireOk(line, await send(line, jsonPost(base, message)), bodyOf);
  if (!to) throw fail("invalid_args", `Nothing was sent: "${name}" needs a channel. Give it in "to".`);
  await callSlack(line, "chat.postMessage", message);
}

/** The Web API answers 200 to a refusal too. */
export async function callSlack(line: Line, method: string, body: JsonObject): Promise<void> {
  const { connection } = line;
  const reply = await send(line, jsonPost(urlWithin(connection.base, method), body));
  requireOk(line, reply, bodyOf);
  const answer = jsonIn(reply.text);
  if (isJsonObject(answer) && answer.ok === true) return;
  throw fail("slack_error", `"${connection.name}" refused: ${excerpt(connection, reply.text)}`);
}
