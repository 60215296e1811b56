import { type OutputOf, Refusal, shorten } from "@loopgate/spec";
import { newId } from "../../platform/db/ids";
import { within } from "../../platform/within";
import { AddressBook, type Destination } from "./address-book";
import { channelsOf } from "./channels";
import type { Context, Deps, Handler } from "./deps";
import type { LetterTopic } from "./letter";
import type { Item } from "./notice";
import { transmit } from "./transmit";

const TESTS_A_MINUTE = 10;
const MAIL_PATIENCE_MS = 3000;

export const testNotification: Handler<"test_notification"> = async ({ channel }, context) => {
  const { db, clock, principal } = context;
  const destination = (await AddressBook.load(db, principal.mindId)).reach(principal.person.id, channel);
  if (!destination) {
    const isSetUp = channel === "slack" && (await channelsOf(db, principal.mindId)).slack !== null;
    const wayOut = isSetUp
      ? "Give your Slack member id, or ask an admin to name a Slack channel."
      : "Ask an admin to choose a connection for it.";
    return { ok: false, detail: `You cannot be reached by ${channel} yet. ${wayOut}` };
  }
  const recent = { thread: threadOf(principal.person.id, "test"), created_at: { gt: new Date(clock.now() - 60_000) } };
  if ((await db.notification.count({ where: recent })) >= TESTS_A_MINUTE) {
    throw new Refusal("rate_limited", `You have sent ${TESTS_A_MINUTE} test messages just now. Wait a minute.`);
  }
  const text = `${shorten(principal.name)} asked for this test. Notifications arrive here.`;
  const error = await sendNow(
    context,
    { mindId: principal.mindId, personId: principal.person.id },
    destination,
    "test",
    {
      title: "A test from Loopgate",
      text,
      path: "/",
      ids: {},
    },
  );
  return { ok: !error, detail: error ?? `Sent to ${destination.recipient ?? destination.connection}.` };
};

type Mailing = OutputOf<"invite_person">["invite_mail"];

export interface SignInMail extends Omit<OutputOf<"invite_person">, "invite_mail"> {
  mindId: string;
  title: string;
  text: string;
}

export function mailInvitation(
  context: Context,
  invitation: Omit<OutputOf<"invite_person">, "invite_mail">,
): Promise<Mailing> {
  const { mindId, name } = context.principal;
  const text = "Loopgate is where your team approves and watches what its agents run. This link signs you in, once.";
  return mailSignInLink(context, { ...invitation, mindId, title: `${shorten(name)} invites you to Loopgate`, text });
}

/** Mails a link, if the Mind has email. The link signs its holder in, so it is never stored, nor retried. */
export async function mailSignInLink(
  deps: Deps,
  { mindId, person_id, invite_url, invite_expires_at, title, text }: SignInMail,
): Promise<Mailing> {
  const destination = (await AddressBook.load(deps.db, mindId)).reach(person_id, "email");
  if (!destination) return "not_set_up";
  // The mark makes the page wait for a click, since some mail scanners render what they open.
  const path = `${invite_url.slice(deps.settings.publicUrl.length)}&emailed`;
  const sending = sendNow(deps, { mindId, personId: person_id }, destination, "invitation", {
    title,
    text,
    path,
    ids: {},
    expires_at: invite_expires_at,
  });
  deps.background.run(sending);
  return within(MAIL_PATIENCE_MS, sending).then(
    (error) => (error ? "failed" : "sent"),
    () => "sending",
  );
}

/** Makes a single attempt and lists it with the other messages. Gives the error, if any. */
async function sendNow(
  deps: Deps,
  { mindId, personId }: { mindId: string; personId: string },
  to: Destination,
  topic: LetterTopic,
  item: Item,
): Promise<string | undefined> {
  const { db, clock } = deps;
  const envelope = { ...to, id: newId(), mind_id: mindId };
  const letter = { topic, subject: item.title, count: 1 };
  const result = await transmit(deps, envelope, { ...letter, items: [item] });
  const now = new Date(clock.now());
  const error = "error" in result ? result.error.message : undefined;
  const outcome = error ? { status: "failed", error } : { status: "sent", sent_at: now };
  await db.notification.createMany({
    data: { ...envelope, ...letter, ...outcome, thread: threadOf(personId, topic), attempts: 1, created_at: now },
  });
  return error;
}

function threadOf(personId: string, topic: LetterTopic): string {
  return `${personId} ${topic}`;
}
