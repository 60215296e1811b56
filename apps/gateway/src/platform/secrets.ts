import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from "node:crypto";

export const SEALED_PREFIX = "sealed:1:";
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** Encrypts what the gateway must be able to read again. A sealed value fills a text column of its own. */
export class Secrets {
  private readonly key: Buffer;
  private readonly fallbackKeys: Buffer[];

  /** Fallbacks only open, so that the secret can be changed while processes run. */
  constructor(secret: string, fallbacks: string[] = []) {
    this.key = deriveKey(secret);
    this.fallbackKeys = fallbacks.map(deriveKey);
  }

  seal(text: string): string {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv("aes-256-gcm", this.key, nonce);
    const body = Buffer.concat([cipher.update(text, "utf8"), cipher.final()]);
    return SEALED_PREFIX + Buffer.concat([nonce, cipher.getAuthTag(), body]).toString("base64url");
  }

  open(sealed: string): string {
    const text = this.tryOpen(sealed);
    if (text !== undefined) return text;
    throw new Error("A stored secret was encrypted with another LOOPGATE_SECRET. Restore that one, or put it again.");
  }

  tryOpen(sealed: string): string | undefined {
    return this.fallbackKeys.reduce((text, key) => text ?? decrypt(sealed, key), decrypt(sealed, this.key));
  }

  /** Whether it opens without a fallback. */
  isCurrent(sealed: string): boolean {
    return decrypt(sealed, this.key) !== undefined;
  }
}

function deriveKey(secret: string): Buffer {
  return Buffer.from(hkdfSync("sha256", secret, "loopgate", "stored secrets", 32));
}

function decrypt(sealed: string, key: Buffer): string | undefined {
  const bytes = Buffer.from(sealed.slice(SEALED_PREFIX.length), "base64url");
  try {
    const decipher = createDecipheriv("aes-256-gcm", key, bytes.subarray(0, NONCE_BYTES), { authTagLength: TAG_BYTES });
    decipher.setAuthTag(bytes.subarray(NONCE_BYTES, NONCE_BYTES + TAG_BYTES));
    return Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES + TAG_BYTES)), decipher.final()]).toString();
  } catch {
    return undefined;
  }
}
