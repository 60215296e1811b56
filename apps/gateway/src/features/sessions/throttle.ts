import type { Refusal } from "@loopgate/spec";
import { durationMs } from "@loopgate/spec";
import type { Person } from "../../platform/db/generated/client";
import { rateLimited } from "../../platform/rate-limit";
import { hashToken } from "../../platform/tokens";
import type { Deps } from "./deps";
import { matchingHashes } from "./password-hash";

const PERIOD_MS = durationMs("15m");
const MOST_TRIES = { address: 100, password: 10, mail: 3 } as const;

type Kind = keyof typeof MOST_TRIES;
type Guessed = Pick<Person, "id" | "password_hash">;

/** Counts a try in the database, so that neither many processes nor many requests get more. Gives the wait, if it is one too many. */
export async function countTry({ db, clock }: Deps, kind: Kind, what: string): Promise<number | undefined> {
  const now = new Date(clock.now());
  const [tries] = await db.$queryRaw<[{ count: number; expires_at: Date }]>`
    INSERT INTO password_tries AS t (subject, count, expires_at)
    VALUES (${subjectOf(kind, what)}, 1, ${new Date(now.getTime() + PERIOD_MS)})
    ON CONFLICT (subject) DO UPDATE SET
      count = CASE WHEN t.expires_at > ${now} THEN t.count + 1 ELSE 1 END,
      expires_at = CASE WHEN t.expires_at > ${now} THEN t.expires_at ELSE excluded.expires_at END
    RETURNING count, expires_at`;
  return tries.count > MOST_TRIES[kind] ? tries.expires_at.getTime() - now.getTime() : undefined;
}

/**
 * The accounts that a password opens, of those that have not had too many wrong tries lately. Tries are counted for
 * each account's present password: a new one starts afresh, and does nothing for the same email in another Mind.
 */
export async function tryPassword<Found extends Guessed>(
  deps: Deps,
  password: string,
  accounts: Found[],
  by: { address?: string; email: string },
): Promise<Found[]> {
  const refuse = (waitMs: number): Refusal =>
    rateLimited("There have been too many wrong passwords. A sign-in link lets you set a new one.", waitMs);
  const addressWait = by.address === undefined ? undefined : await countTry(deps, "address", by.address);
  if (addressWait !== undefined) throw refuse(addressWait);
  // An email that nobody has is refused in the same way.
  const targets = accounts.length > 0 ? accounts.map(targetOf) : [by.email];
  const waits = await Promise.all(targets.map((target) => countTry(deps, "password", target)));
  if (waits.every((wait) => wait !== undefined)) throw refuse(Math.min(...waits));

  const open = accounts.filter((_account, index) => waits[index] === undefined);
  const right = await matchingHashes(
    password,
    open.flatMap((account) => account.password_hash ?? []),
  );
  const opened = open.filter((account) => right.includes(account.password_hash ?? ""));
  if (opened.length === 0) return [];
  const givenBack = [
    subjectOf("address", by.address ?? ""),
    ...opened.map((account) => subjectOf("password", targetOf(account))),
  ];
  await deps.db.passwordTries.updateMany({ where: { subject: { in: givenBack } }, data: { count: { decrement: 1 } } });
  return opened;
}

function targetOf({ id, password_hash }: Guessed): string {
  return `${id} ${password_hash}`;
}

function subjectOf(kind: Kind, what: string): string {
  return hashToken(`${kind} ${what}`);
}
