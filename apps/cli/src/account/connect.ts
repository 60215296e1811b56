import type { Loopgate } from "@loopgate/sdk";
import { Failure } from "../failure";
import { type Credentials, readCredentials } from "./credentials";

const DEFAULT_URL = "http://127.0.0.1:7420";

/** From the option, the environment or the login, in that order. */
export function findUrl(option: string | undefined): string {
  const given = (option || process.env.LOOPGATE_URL || readCredentials()?.url || DEFAULT_URL).trim();
  const url = URL.canParse(given) ? new URL(given) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw new Failure(`The gateway's address must read like ${DEFAULT_URL}, with no user or password.`, "usage");
  }
  return url.origin + url.pathname.replace(/\/+$/, "");
}

/** A stored key goes only to the gateway that it was stored for. */
export function findCredentials(options: { url?: string }): Credentials {
  const url = findUrl(options.url);
  const key = process.env.LOOPGATE_KEY?.trim();
  if (key) return { url, key };
  const stored = readCredentials();
  if (stored?.url === url) return stored;
  throw new Failure(`There is no key for ${url}. Run \`loopgate login\`, or set LOOPGATE_KEY.`);
}

export async function clientFor(credentials: Credentials): Promise<Loopgate> {
  const { Loopgate } = await import("@loopgate/sdk");
  return new Loopgate({ ...credentials, retries: 2 });
}

export async function connect(options: { url?: string }): Promise<Loopgate> {
  return clientFor(findCredentials(options));
}
