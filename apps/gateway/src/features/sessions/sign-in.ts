import type { SessionView, SignedIn } from "@loopgate/spec";
import type { FastifyReply } from "fastify";
import { cookieFor, sessionTokenOf } from "../../platform/access/cookies";
import { sessionLife } from "../../platform/access/session-lifetime";
import { recordEvent } from "../../platform/audit/record";
import type { Mind, Person } from "../../platform/db/generated/client";
import { newId } from "../../platform/db/ids";
import { transact } from "../../platform/db/transaction";
import { hashToken, newToken } from "../../platform/tokens";
import type { Deps } from "./deps";

export type Account = Person & { mind: Mind };

/** Starts a session in place of any that the browser had. `others` are the accounts that it could also have entered. */
export async function signIn(
  deps: Deps,
  reply: FastifyReply,
  method: SessionView["method"],
  [person, ...others]: [Account, ...Account[]],
): Promise<SignedIn> {
  const { clock, settings } = deps;
  await signOut(deps, reply);
  const [id, token, now] = [newId(), newToken(), clock.now()];
  await transact(deps, async (tx) => {
    await tx.db.person.update({ where: { id: person.id }, data: { signed_in_at: new Date(now) } });
    await tx.db.session.create({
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
    await recordEvent(deps, tx, person.mind_id, { type: "session.started", actor, data: { session_id: id, method } });
  });

  const { name, options } = cookieFor(settings, "session");
  reply.setCookie(name, token, { ...options, maxAge: sessionLife.longestMs / 1000 });
  const mindOf = ({ mind }: Account): SignedIn["mind"] => ({ mind_id: mind.id, name: mind.name });
  return { mind: mindOf(person), other_minds: others.map(mindOf), has_password: person.password_hash !== null };
}

export async function signOut(deps: Deps, reply: FastifyReply): Promise<void> {
  const { db, settings } = deps;
  const token = sessionTokenOf(settings, reply.request);
  if (!token) return;
  const { name, options } = cookieFor(settings, "session");
  reply.clearCookie(name, options);
  const session = await db.session.findUnique({ where: { hash: hashToken(token) }, include: { person: true } });
  if (!session) return;
  const { id, person } = session;
  await transact(deps, async (tx) => {
    if ((await tx.db.session.deleteMany({ where: { id } })).count === 0) return;
    const actor = { kind: "person", name: person.name, id: person.id } as const;
    await recordEvent(deps, tx, person.mind_id, { type: "session.ended", actor, data: { session_id: id } });
  });
}
