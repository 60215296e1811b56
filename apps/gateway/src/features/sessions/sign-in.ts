import type { SessionView, SignedIn } from "@loopgate/spec";
import type { FastifyReply } from "fastify";
import type { Services } from "../../main/services";
import { cookieFor, sessionTokenOf } from "../../platform/access/cookies";
import { sessionLife } from "../../platform/access/session-lifetime";
import { recordEvent } from "../../platform/audit/record";
import type { Mind, Person } from "../../platform/db/generated/client";
import { newId } from "../../platform/db/ids";
import { topics } from "../../platform/signals/signals";
import { hashToken, newToken } from "../../platform/tokens";

export type Account = Person & { mind: Mind };

/** Starts a session in place of any that the browser had. `others` are the accounts that it could also have entered. */
export async function signIn(
  services: Services,
  reply: FastifyReply,
  method: SessionView["method"],
  [person, ...others]: [Account, ...Account[]],
): Promise<SignedIn> {
  const { db, clock, settings, signals } = services;
  await signOut(services, reply);
  const [id, token, now] = [newId(), newToken(), clock.now()];
  await db.$transaction(async (tx) => {
    await tx.person.update({ where: { id: person.id }, data: { signed_in_at: new Date(now) } });
    await tx.session.create({
      data: {
        id,
        method,
        person_id: person.id,
        hash: hashToken(token),
        user_agent: reply.request.headers["user-agent"]?.slice(0, 300) ?? "",
        created_at: new Date(now),
        last_used_at: new Date(now),
        expires_at: new Date(now + sessionLife.idleMs),
      },
    });
    const actor = { kind: "person", name: person.name, id: person.id } as const;
    await recordEvent(tx, person.mind_id, now, { type: "session.started", actor, data: { session_id: id, method } });
  });
  signals.publish(topics.mind(person.mind_id));
  const { name, options } = cookieFor(settings, "session");
  reply.setCookie(name, token, { ...options, maxAge: sessionLife.longestMs / 1000 });
  const mindOf = ({ mind }: Account): SignedIn["mind"] => ({ mind_id: mind.id, name: mind.name });
  return { mind: mindOf(person), other_minds: others.map(mindOf), has_password: person.password_hash !== null };
}

export async function signOut({ db, clock, settings, signals }: Services, reply: FastifyReply): Promise<void> {
  const token = sessionTokenOf(settings, reply.request);
  if (!token) return;
  const { name, options } = cookieFor(settings, "session");
  reply.clearCookie(name, options);
  const session = await db.session.findUnique({ where: { hash: hashToken(token) }, include: { person: true } });
  if (!session) return;
  const { id, person } = session;
  await db.$transaction(async (tx) => {
    if ((await tx.session.deleteMany({ where: { id } })).count === 0) return;
    const actor = { kind: "person", name: person.name, id: person.id } as const;
    await recordEvent(tx, person.mind_id, clock.now(), { type: "session.ended", actor, data: { session_id: id } });
  });
  signals.publish(topics.mind(person.mind_id));
}
