import { createHash, randomBytes } from "node:crypto";

/** The secret of a key, a session or a link. */
export function newToken(prefix = ""): string {
  return prefix + randomBytes(32).toString("base64url");
}

/** A token is too random to guess, so a quick hash is enough to store it by. */
export function hashToken(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}
