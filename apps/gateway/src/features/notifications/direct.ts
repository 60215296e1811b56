import { type OutputOf, Refusal, shorten } from "@loopgate/spec";
import { newId } from "../../platform/db/ids";
import { AddressBook, type Destination } from "./address-book";
import { channelsOf } from "./channels";
import type { Context, Handler } from "./deps";
import type { LetterTopic } from "./letter";
import type { Item } from "./notice";
import { transmit } from "./transmit";

const TESTS_A_MINUTE = 10;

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
  const recent = { thread: threadOf(context, "test"), created_at: { gt: new Date(clock.now() - 60_000) } };
  if ((await db.notification.count({ where: recent })) >= TESTS_A_MINUTE) {
    throw new Refusal("rate_limited", `You have sent ${TESTS_A_MINUTE} test messages just now. Wait a minute.`);
  }
  const text = `${shorten(principal.name)} asked for this test. Notifications arrive here.`;
  const error = await sendNow(context, destination, "test", {
    title: "A test from Loopgate",
    text,
    path: "/",
    ids: {},
  });
  return { ok: !error, detail: error ?? `Sent to ${destination.recipient ?? destination.connection}.` };
};

/** Emails an invitation, if the Mind has email. The link signs its holder in, so it is never stored, nor retried. */
export function emailInvitation<Invitation extends OutputOf<"invite_person">>(
  context: Context,
  invitation: Invitation,
): Invitation {
  const { person_id, invite_url, invite_expires_at } = invitation;
  const { db, principal, settings, background } = context;
  const send = async (): Promise<void> => {
    if (!(await channelsOf(db, principal.mindId)).email) return;
    const destination = (await AddressBook.load(db, principal.mindId)).reach(person_id, "email");
    if (!destination) return;
    await sendNow(context, destination, "invitation", {
      title: `${shorten(principal.name)} invites you to Loopgate`,
      text: "Loopgate is where your team approves and watches what its agents run. This link signs you in, once.",
      // The mark makes the page wait for a click, since some mail scanners render what they open.
      path: `${invite_url.slice(settings.publicUrl.length)}&emailed`,
      ids: {},
      expires_at: invite_expires_at,
    });
  };
  background.run(send());
  return invitation;
}

/** Makes a single attempt and lists it with the other messages. Gives the error, if any. */
async function sendNow(context: Context, to: Destination, topic: LetterTopic, item: Item): Promise<string | undefined> {
  const { db, clock, principal } = context;
  const envelope = { ...to, id: newId(), mind_id: principal.mindId };
  const letter = { topic, subject: item.title, count: 1 };
  const result = await transmit(context, envelope, { ...letter, items: [item] });
  const now = new Date(clock.now());
  const error = "error" in result ? result.error.message : undefined;
  const outcome = error ? { status: "failed", error } : { status: "sent", sent_at: now };
  await db.notification.createMany({
    data: { ...envelope, ...letter, ...outcome, thread: threadOf(context, topic), attempts: 1, created_at: now },
  });
  return error;
}

function threadOf({ principal }: Context, topic: LetterTopic): string {
  return `${principal.person.id} ${topic}`;
}
