import { durationMs, grants, invalid, Refusal } from "@loopgate/spec";
import { changeAccess } from "../../platform/access/change";
import { findPerson } from "../../platform/access/person";
import { grantsWithin, requireGrant } from "../../platform/access/principal";
import type { Context, Deps, Handler } from "./deps";
import { hashPassword, matchingHashes } from "./password-hash";
import type { Account } from "./sign-in";
import { throttled } from "./throttle";

// A link is the way back in for someone who has forgotten their password.
const RESET_AFTER_LINK_MS = durationMs("1h");

/** The accounts that an email and a password open, the one to enter first. */
export async function accountsByPassword(
  deps: Deps,
  { email, password, mind_id }: { email: string; password: string; mind_id?: string | undefined },
  address: string,
): Promise<[Account, ...Account[]]> {
  const accounts = await throttled(deps, { address, email }, async () => {
    const people = await deps.db.person.findMany({
      where: { email, removed_at: null, password_hash: { not: null } },
      include: { mind: true },
      orderBy: [{ signed_in_at: { sort: "desc", nulls: "last" } }, { id: "asc" }],
    });
    const right = await matchingHashes(
      password,
      people.flatMap((person) => person.password_hash ?? []),
    );
    return people.filter((person) => right.includes(person.password_hash ?? ""));
  });
  const chosen = accounts.find((account) => mind_id === undefined || account.mind_id === mind_id);
  if (!chosen) {
    throw new Refusal("unauthenticated", "The email or the password is wrong. Try again, or ask an admin for a link.");
  }
  return [chosen, ...accounts.filter((account) => account !== chosen)];
}

export const setPassword: Handler<"set_password"> = async ({ password, current_password }, context) => {
  const { db, principal } = context;
  const { id, email, role, password_hash: current } = await findPerson(db, principal.mindId, principal.person.id);
  for (const grant of grantsWithin(role, grants)) {
    requireGrant(principal, grant, "A password gives all of a person's grants, so set it in the portal.");
  }
  if (current && !(await cameByFreshLink(context))) {
    const check = (): Promise<string[]> => matchingHashes(current_password ?? "", [current]);
    if (!current_password || (await throttled(context, { email }, check)).length === 0) {
      const message = "Give your present password. If you have forgotten it, ask an admin for a sign-in link.";
      throw invalid([{ path: "current_password", message }]);
    }
  }
  const sibling = await db.person.findFirst({ where: { email, id: { not: id }, password_hash: { not: null } } });
  const password_hash = await hashPassword(password, sibling?.password_hash);
  return changeAccess(context, async ({ tx, record }) => {
    await tx.person.update({ where: { id }, data: { password_hash } });
    await tx.session.deleteMany({ where: { person_id: id, id: { not: principal.sessionId } } });
    await tx.signInLink.deleteMany({ where: { person_id: id } });
    await record("person.password_set", { person_id: id });
    return { changed: true };
  });
};

async function cameByFreshLink({ db, clock, principal: { sessionId } }: Context): Promise<boolean> {
  if (!sessionId) return false;
  const since = new Date(clock.now() - RESET_AFTER_LINK_MS);
  return (await db.session.count({ where: { id: sessionId, method: "link", created_at: { gt: since } } })) > 0;
}
