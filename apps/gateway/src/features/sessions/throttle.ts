import { durationMs } from "@loopgate/spec";
import { rateLimited } from "../../platform/rate-limit";
import { hashToken } from "../../platform/tokens";
import type { Deps } from "./deps";

const PERIOD_MS = durationMs("15m");
const WRONG_TRIES = { address: 100, email: 10 } as const;

/**
 * Runs a check of a password, unless too many have failed lately for this email or from this address. The try is counted
 * first, in the database, so that neither many processes nor many requests at once get more. A success gives back only
 * its own try: the same email may be somebody else's account in another Mind.
 */
export async function throttled<Found>(
  { db, clock }: Deps,
  by: { address?: string; email: string },
  check: () => Promise<Found[]>,
): Promise<Found[]> {
  const now = new Date(clock.now());
  const subjects: string[] = [];
  for (const kind of ["address", "email"] as const) {
    if (by[kind] === undefined) continue;
    const subject = hashToken(`${kind} ${by[kind]}`);
    const [tries] = await db.$queryRaw<[{ count: number; expires_at: Date }]>`
      INSERT INTO password_tries AS t (subject, count, expires_at)
      VALUES (${subject}, 1, ${new Date(now.getTime() + PERIOD_MS)})
      ON CONFLICT (subject) DO UPDATE SET
        count = CASE WHEN t.expires_at > ${now} THEN t.count + 1 ELSE 1 END,
        expires_at = CASE WHEN t.expires_at > ${now} THEN t.expires_at ELSE excluded.expires_at END
      RETURNING count, expires_at`;
    if (tries.count > WRONG_TRIES[kind]) {
      const reason = "There have been too many wrong passwords. An admin can give you a sign-in link.";
      throw rateLimited(reason, tries.expires_at.getTime() - now.getTime());
    }
    subjects.push(subject);
  }
  const found = await check();
  for (const subject of found.length > 0 ? subjects : []) {
    await db.passwordTries.updateMany({ where: { subject }, data: { count: { decrement: 1 } } });
  }
  return found;
}
