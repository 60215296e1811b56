import type { CallResult } from "@loopgate/engine";
import type { ConnectionKind } from "@loopgate/spec";
import type { ConnectionDeps } from "./attempt";
import { attemptOver, type Line } from "./attempt";
import type { Connection } from "./connection";
import { deliverEmail, type Email } from "./email";
import { requireOk } from "./request";
import { postSigned, type SignedPost } from "./signed-post";
import { postToSlack, type SlackMessage } from "./slack";

const TIMEOUT_MS = 15_000;

/** Makes one attempt over the catalog's connection of that name, and never throws. */
type Sender<Message> = (
  deps: ConnectionDeps,
  catalog: { connections: ReadonlyMap<string, Connection> },
  connection: string,
  message: Message,
) => Promise<CallResult>;

function sender<Message>(
  kind: ConnectionKind,
  work: (line: Line, message: Message) => Promise<unknown>,
): Sender<Message> {
  return (deps, catalog, name, message) =>
    attemptOver(deps, catalog, { name, kinds: [kind], timeoutMs: TIMEOUT_MS }, async (line) => {
      await work(line, message);
      return { kind: "succeeded", output: null };
    });
}

export const sendEmail = sender<Email>("smtp", deliverEmail);
export const sendSlackMessage = sender<SlackMessage>("slack", postToSlack);
export const sendSignedPost = sender<SignedPost>("http", async (line, post) =>
  requireOk(line, await postSigned(line, post)),
);
