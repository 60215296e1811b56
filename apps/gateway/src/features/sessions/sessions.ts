import { notFound, type SessionView } from "@loopgate/spec";
import { changeAccess } from "../../platform/access/change";
import { findPerson } from "../../platform/access/person";
import { requireGrant, requireOwner } from "../../platform/access/principal";
import { toInstant } from "../../platform/clock";
import type { Session } from "../../platform/db/generated/client";
import { idOf } from "../../platform/db/ids";
import { olderThan, toPage } from "../../platform/db/paging";
import type { Duty } from "../../platform/queue/duty";
import type { Deps, Handler } from "./deps";

export const listSessions: Handler<"list_sessions"> = async (input, { db, clock, principal }) => {
  const { person_id = principal.person.id } = input;
  if (person_id !== principal.person.id) {
    requireGrant(principal, "admin", "Only an admin lists another's sessions.");
    await findPerson(db, principal.mindId, person_id);
  }
  const rows = await db.session.findMany({
    where: { person_id, expires_at: { gt: new Date(clock.now()) }, id: olderThan(input) },
    orderBy: { id: "desc" },
    take: input.limit + 1,
  });
  const view = (row: Session): SessionView => ({
    session_id: row.id,
    person_id,
    method: row.method as SessionView["method"],
    user_agent: row.user_agent,
    current: row.id === principal.sessionId,
    created_at: toInstant(row.created_at),
    last_used_at: toInstant(row.last_used_at),
    expires_at: toInstant(row.expires_at),
  });
  return toPage(rows, input, (row) => row.id, view);
};

export const revokeSession: Handler<"revoke_session"> = ({ session_id }, context) =>
  changeAccess(context, async ({ tx, record }) => {
    const id = idOf("session", session_id);
    const session = await tx.session.findFirst({ where: { id, person: { mind_id: context.principal.mindId } } });
    if (!session) throw notFound("session");
    requireOwner(context.principal, session.person_id, "session");
    await tx.session.deleteMany({ where: { id } });
    await record("session.revoked", { session_id, person_id: session.person_id });
    return { deleted: true };
  });

/** Only tidies: every use of these rows checks their expiry itself. */
export const expireSessions: Duty<Deps> = {
  name: "sessions",
  everyMs: 600_000,
  async sweep({ db, clock }) {
    const where = { expires_at: { lte: new Date(clock.now()) } };
    await db.session.deleteMany({ where });
    await db.signInLink.deleteMany({ where });
    await db.passwordTries.deleteMany({ where });
    return null;
  },
};
