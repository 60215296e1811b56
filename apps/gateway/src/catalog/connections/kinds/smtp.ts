import { createHash } from "node:crypto";
import { once } from "node:events";
import type { Socket } from "node:net";
import { hostname } from "node:os";
import { Readable } from "node:stream";
import { promisify } from "node:util";
import { type JsonObject, quote } from "@loopgate/spec";
import addressparser from "nodemailer/lib/addressparser";
import MailComposer from "nodemailer/lib/mail-composer";
import SMTPConnection from "nodemailer/lib/smtp-connection";
import { bareHost, isLoopback } from "../address-guard";
import type { Attempt } from "../attempt";
import { CallFailure, fail, interrupted, timedOut, unanswered } from "../failure";
import { excerpt } from "../reply";
import type { Message, MessageDescriptor } from "./descriptor";

interface Mailbox {
  name: string;
  address: string;
}

const MAX_RECIPIENTS = 100;
const GOODBYE_MS = 1000;

export const smtp: MessageDescriptor = {
  address: {
    protocols: ["smtp:", "smtps:"],
    wayOut: "Give an address such as smtp://mail.example.com:587, or smtps://mail.example.com:465.",
  },
  async test(attempt) {
    await withSmtp(
      attempt,
      () => false,
      async () => undefined,
    );
    return attempt.connection.credentials.username ? "The server accepted the login." : "The server answered.";
  },
  send: deliver,
};

/** Reads `a@example.com, Name <b@example.com>`. Undefined if any of it is no address. */
export function parseMailboxes(text: string): Mailbox[] | undefined {
  if (/\p{Cc}/u.test(text) || text.length > MAX_RECIPIENTS * 320) return undefined;
  const found = addressparser(text, { flatten: true }).map(({ name = "", address = "" }) => ({ name, address }));
  return found.length > 0 && found.every(({ address }) => /^[^\s@<>]+@[^\s@<>]+$/.test(address)) ? found : undefined;
}

/** Gives the recipients that the server took, and those that it did not. */
async function deliver(attempt: Attempt, email: Message): Promise<JsonObject> {
  const to = parseMailboxes([email.to].flat().join(", "));
  if (!to || to.length > MAX_RECIPIENTS) {
    const wanted = `1 to ${MAX_RECIPIENTS} email addresses`;
    throw fail("invalid_args", `Nothing was sent: "to" must be ${wanted}, not ${quote(email.to)}.`);
  }
  const from = senderOf(attempt);
  const id = createHash("sha256").update(email.idempotencyKey).digest("hex").slice(0, 32);
  const message = await new MailComposer({
    from,
    to,
    subject: (email.subject ?? "").replace(/\p{Cc}+/gu, " "),
    text: email.text,
    html: email.html,
    messageId: `<${id}@${from.address.split("@")[1]}>`,
    date: new Date(attempt.deps.clock.now()),
  })
    .compile()
    .build();

  let sent = false;
  // The stream is first read when the server has agreed to every command before the message.
  async function* body(): AsyncGenerator<Buffer> {
    await attempt.permit.obtain(attempt.deadline);
    sent = true;
    yield message;
  }
  const envelope = { from: from.address, to: to.map(({ address }) => address) };
  const { accepted, rejected } = await withSmtp(
    attempt,
    () => sent,
    (client) => promisify(client.send.bind(client))(envelope, Readable.from(body())),
  );
  return { accepted, rejected };
}

function senderOf({ connection, deps }: Attempt): Mailbox {
  const [given] = parseMailboxes(connection.from ?? connection.credentials.username ?? "") ?? [];
  const host = new URL(deps.settings.publicUrl).hostname;
  return given ?? { name: "Loopgate", address: `loopgate@${/^[\d.]+$|:/.test(host) ? "localhost" : host}` };
}

/** RFC 5321 asks for the client's whole domain name, or else its address. Relays turn away one that says 127.0.0.1. */
function greetingName({ deps }: Attempt, { localAddress = "", localFamily }: Socket): string {
  const names = [new URL(deps.settings.publicUrl).hostname, hostname()];
  const literal = localFamily === "IPv6" ? `[IPv6:${localAddress}]` : `[${localAddress}]`;
  return names.find((name) => /^([a-z\d-]+\.)+[a-z][a-z\d-]*$/i.test(name)) ?? literal;
}

async function withSmtp<Value>(
  attempt: Attempt,
  hasSent: () => boolean,
  work: (client: SMTPConnection) => Promise<Value>,
): Promise<Value> {
  const { name, base, credentials, allowPlainLogin } = attempt.connection;
  const secure = base.protocol === "smtps:";
  const [host, port] = [bareHost(base.hostname), Number(base.port) || (secure ? 465 : 587)];
  const socket = attempt.deps.outbound.openSocket(host, port).setNoDelay(true);
  const client = new SMTPConnection({ connection: socket, host, port, secure });
  const broken = new Promise<never>((_resolve, reject) => {
    socket.on("error", reject);
    client.on("error", reject);
  });
  const hangUp = (): void => {
    client.close();
    socket.destroy();
  };
  const session = async (): Promise<Value> => {
    await once(socket, "connect");
    client.name = greetingName(attempt, socket);
    const mayBePlain = allowPlainLogin || isLoopback(socket.remoteAddress ?? "");
    await promisify(client.connect.bind(client))();
    const [user, pass] = [credentials.username, credentials.password ?? credentials.api_key];
    if (user && !client.secure && !mayBePlain) {
      const wayOut = "Use smtps:// or a port that offers it, or set allow_plain_login on the connection.";
      throw fail("connection_unusable", `"${name}" does not offer STARTTLS, so its password was not sent. ${wayOut}`);
    }
    if (user) await promisify(client.login.bind(client))({ user, pass });
    return work(client);
  };
  try {
    const value = await attempt.deadline.race(Promise.race([session(), broken]), () => timedOut(name, hasSent()));
    client.quit();
    setTimeout(hangUp, GOODBYE_MS).unref();
    return value;
  } catch (error) {
    hangUp();
    throw smtpFailure(attempt, error, hasSent());
  }
}

/** A server that answers with an error code has not taken the message: 4xx means "not now", and 5xx "never". */
function smtpFailure({ connection }: Attempt, error: unknown, sent: boolean): CallFailure {
  if (error instanceof CallFailure) return error;
  const { responseCode = 0, message } = error as Error & { responseCode?: number };
  if (responseCode < 400) return interrupted(connection.name, sent, error);
  const said = `"${connection.name}" refused: ${excerpt(connection, message)}`;
  return responseCode < 500 ? unanswered(false, "smtp_error", said) : fail("smtp_error", said);
}
