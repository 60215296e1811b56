import { durationMs, grants, invalid, Refusal, shorten } from "@loopgate/spec";
import { changeAccess } from "../../platform/access/change";
import { findPerson } from "../../platform/access/person";
import { grantsWithin, requireGrant } from "../../platform/access/principal";
import { createResetLink } from "../../platform/access/sign-in-links";
import type { Context, Deps, Handler } from "./deps";
import { hashPassword } from "./password-hash";
import type { Account } from "./sign-in";
import { countTry, tryPassword } from "./throttle";

// A link is the way back in for someone who has forgotten their password.
const RESET_AFTER_LINK_MS = durationMs("1h");

/** The accounts that an email and a password open, the one to enter first. */
export async function accountsByPassword(
  deps: Deps,
  { email, password, mind_id }: { email: string; password: string; mind_id?: string | undefined },
  address: string,
): Promise<[Account, ...Account[]]> {
  const people = await deps.db.person.findMany({
    where: { email, removed_at: null, password_hash: { not: null } },
    include: { mind: true },
    orderBy: [{ signed_in_at: { sort: "desc", nulls: "last" } }, { id: "asc" }],
  });
  const accounts = await tryPassword(deps, password, people, { address, email });
  const chosen = accounts.find((account) => mind_id === undefined || account.mind_id === mind_id);
  if (!chosen) {
    throw new Refusal("unauthenticated", "The email or the password is wrong. Try again, or get a sign-in link.");
  }
  return [chosen, ...accounts.filter((account) => account !== chosen)];
}

/** The first admin gets none: any admin of their Mind can choose the server that its mail goes through. */
export async function mailResetLinks(deps: Deps, email: string, address: string): Promise<void> {
  if ((await countTry(deps, "address", address)) !== undefined || (await countTry(deps, "mail", email)) !== undefined)
    return;
  const people = await deps.db.person.findMany({
    where: { email, removed_at: null, first_admin: false },
    include: { mind: true },
  });
  for (const { id, mind } of people) {
    const title = `Choose a new password for ${shorten(mind.name)}`;
    const text =
      "Someone asked for this on Loopgate's sign-in page. If it was not you, do nothing. This link signs you in, once.";
    await deps.mailSignInLink({ mindId: mind.id, person_id: id, title, text, ...(await createResetLink(deps, id)) });
  }
}

export const setPassword: Handler<"set_password"> = async ({ password, current_password }, context) => {
  const { db, principal } = context;
  const { id, email, role, password_hash: current } = await findPerson(db, principal.mindId, principal.person.id);
  // A personal key vouches for checks with or without run_goals.
  for (const grant of grantsWithin(role, grants).filter((each) => each !== "run_goals")) {
    requireGrant(principal, grant, "A password gives all of a person's grants, so set it in the portal.");
  }
  if (current && !(await cameByFreshLink(context))) {
    if (
      !current_password ||
      (await tryPassword(context, current_password, [{ id, password_hash: current }], { email })).length === 0
    ) {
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
