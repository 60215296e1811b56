import { createHash } from "node:crypto";
import { once } from "node:events";
import { Readable } from "node:stream";
import { promisify } from "node:util";
import { type JsonObject, quote } from "@loopgate/spec";
import addressparser from "nodemailer/lib/addressparser";
import MailComposer from "nodemailer/lib/mail-composer";
import SMTPConnection from "nodemailer/lib/smtp-connection";
import { bareHost } from "./address-guard";
import type { Line } from "./attempt";
import { CallFailure, fail, interrupted, timedOut, unanswered } from "./failure";
import { excerpt } from "./reply";

export interface Email {
  to: string | string[];
  subject?: string | undefined;
  text: string;
  html?: string;
  /** Gives the Message-ID, by which a mailbox can drop a repeat. */
  idempotencyKey: string;
}

interface Mailbox {
  name: string;
  address: string;
}

const MAX_RECIPIENTS = 100;
const GOODBYE_MS = 1000;

/** Reads `a@example.com, Name <b@example.com>`. Undefined if any of it is no address. */
export function parseMailboxes(text: string): Mailbox[] | undefined {
  if (/\p{Cc}/u.test(text) || text.length > MAX_RECIPIENTS * 320) return undefined;
  const found = addressparser(text, { flatten: true }).map(({ name = "", address = "" }) => ({ name, address }));
  return found.length > 0 && found.every(({ address }) => /^[^\s@<>]+@[^\s@<>]+$/.test(address)) ? found : undefined;
}

/** Gives the recipients that the server took, and those that it did not. */
export async function deliverEmail(line: Line, email: Email): Promise<JsonObject> {
  const to = parseMailboxes([email.to].flat().join(", "));
  if (!to || to.length > MAX_RECIPIENTS) {
    const wanted = `1 to ${MAX_RECIPIENTS} email addresses`;
    throw fail("invalid_args", `Nothing was sent: "to" must be ${wanted}, not ${quote(email.to)}.`);
  }
  const from = senderOf(line);
  const id = createHash("sha256").update(email.idempotencyKey).digest("hex").slice(0, 32);
  const message = await new MailComposer({
    from,
    to,
    subject: (email.subject ?? "").replace(/\p{Cc}+/gu, " "),
    text: email.text,
    html: email.html,
    messageId: `<${id}@${from.address.split("@")[1]}>`,
    date: new Date(line.deps.clock.now()),
  })
    .compile()
    .build();

  let sent = false;
  // The stream is first read when the server has agreed to every command before the message.
  function* body(): Generator<Buffer> {
    sent = true;
    yield message;
  }
  const envelope = { from: from.address, to: to.map(({ address }) => address) };
  const { accepted, rejected } = await withSmtp(
    line,
    () => sent,
    (smtp) => promisify(smtp.send.bind(smtp))(envelope, Readable.from(body())),
  );
  return { accepted, rejected };
}

/** Greets the server and signs in, and sends nothing. */
export function checkSmtp(line: Line): Promise<void> {
  return withSmtp(
    line,
    () => false,
    async () => undefined,
  );
}

function senderOf({ connection, deps }: Line): Mailbox {
  const [given] = parseMailboxes(connection.from ?? connection.credentials.username ?? "") ?? [];
  const host = new URL(deps.settings.publicUrl).hostname;
  return given ?? { name: "Loopgate", address: `loopgate@${/^[\d.]+$|:/.test(host) ? "localhost" : host}` };
}

async function withSmtp<Value>(
  line: Line,
  hasSent: () => boolean,
  work: (smtp: SMTPConnection) => Promise<Value>,
): Promise<Value> {
  const { name, base, credentials } = line.connection;
  const secure = base.protocol === "smtps:";
  const [host, port] = [bareHost(base.hostname), Number(base.port) || (secure ? 465 : 587)];
  const socket = line.deps.outbound.openSocket(host, port).setNoDelay(true);
  const smtp = new SMTPConnection({ connection: socket, host, port, secure });
  const broken = new Promise<never>((_resolve, reject) => {
    socket.on("error", reject);
    smtp.on("error", reject);
  });
  const hangUp = (): void => {
    smtp.close();
    socket.destroy();
  };
  const session = async (): Promise<Value> => {
    await once(socket, "connect");
    await promisify(smtp.connect.bind(smtp))();
    const [user, pass] = [credentials.username, credentials.password ?? credentials.api_key];
    if (user) await promisify(smtp.login.bind(smtp))({ user, pass });
    return work(smtp);
  };
  try {
    const value = await line.deadline.race(Promise.race([session(), broken]), () => timedOut(name, hasSent()));
    smtp.quit();
    setTimeout(hangUp, GOODBYE_MS).unref();
    return value;
  } catch (error) {
    hangUp();
    throw smtpFailure(line, error, hasSent());
  }
}

/** A server that answers with an error code has not taken the message: 4xx means "not now", and 5xx "never". */
function smtpFailure({ connection }: Line, error: unknown, sent: boolean): CallFailure {
  if (error instanceof CallFailure) return error;
  const { responseCode = 0, message } = error as Error & { responseCode?: number };
  if (responseCode < 400) return interrupted(connection.name, sent, error);
  const said = `"${connection.name}" refused: ${excerpt(connection, message)}`;
  return responseCode < 500 ? unanswered(false, "smtp_error", said) : fail("smtp_error", said);
}
