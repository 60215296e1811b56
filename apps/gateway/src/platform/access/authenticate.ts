import type { FastifyRequest } from "fastify";
import type { Site } from "../site";
import { hashToken } from "../tokens";
import { sessionTokenOf } from "./cookies";
import type { Credential, Credentials } from "./credentials";
import { requireSameOrigin } from "./origin";
import { type Principal, unauthenticated } from "./principal";

export interface AuthenticationDeps {
  credentials: Credentials;
  settings: Site;
}

/** The caller of a request, for every transport. An OAuth token counts only at the `resource` that it was issued for. */
export async function authenticate(
  { credentials, settings }: AuthenticationDeps,
  request: FastifyRequest,
  resource?: string,
): Promise<Principal> {
  const credential = credentialOf(settings, request);
  if (credential.kind === "session") requireSameOrigin(settings, request);
  credentials.guesses.requireAllowed(request.ip, credential.hash);
  const principal = await credentials.find(credential, resource);
  if (!principal) {
    credentials.guesses.noteWrong(request.ip, credential.hash);
    throw unauthenticated();
  }
  credentials.guesses.noteRight(credential.hash);
  return principal;
}

/** A key comes before a cookie. Other kinds of Authorization are left to a proxy in front. */
export function credentialOf(settings: Site, request: FastifyRequest): Credential {
  const key = /^Bearer +(.+)$/i.exec(request.headers.authorization ?? "")?.[1];
  if (key) return { kind: "key", hash: hashToken(key) };
  const token = sessionTokenOf(settings, request);
  if (token) return { kind: "session", hash: hashToken(token) };
  throw unauthenticated();
}
