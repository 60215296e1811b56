import type { OidcError } from "@loopgate/spec";
import type { Deps } from "./deps";
import type { Identity } from "./oidc-client";
import type { Account } from "./sign-in";

export interface Candidate {
  account: Account;
  /** Only its email fits. Any admin can give anyone any email, so it may be a Mind that they have never heard of. */
  isNew: boolean;
}

/** The accounts that someone from the provider may enter, or why there is none. */
export async function candidatesFor(
  { db }: Deps,
  { issuer, subject, email }: Identity,
): Promise<Candidate[] | OidcError> {
  const accounts = await db.person.findMany({
    where: { removed_at: null, OR: [{ oidc_issuer: issuer, oidc_subject: subject }, ...(email ? [{ email }] : [])] },
    include: { mind: true },
    orderBy: { id: "asc" },
  });
  const bound = accounts.filter((account) => account.oidc_issuer === issuer && account.oidc_subject === subject);
  const unbound = accounts.filter(
    (account) => account.oidc_issuer !== issuer && !bound.some(({ mind_id }) => mind_id === account.mind_id),
  );
  if (bound.length + unbound.length > 0)
    return [...bound, ...unbound].map((account) => ({ account, isNew: !bound.includes(account) }));
  if (accounts.length > 0) return "another_account";
  return email ? "unknown_person" : "email_unverified";
}

/** From now on the account is this identity's alone, whatever becomes of either's email. */
export async function bindAccount({ db }: Deps, { id }: Account, { issuer, subject }: Identity): Promise<void> {
  await db.person.update({ where: { id }, data: { oidc_issuer: issuer, oidc_subject: subject } });
}
