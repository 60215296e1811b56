import type { FastifyRequest } from "fastify";
import type { Services } from "../../main/services";
import { hashToken } from "../tokens";
import { sessionTokenOf } from "./cookies";
import type { Credential } from "./credentials";
import { requireSameOrigin } from "./origin";
import { type Principal, unauthenticated } from "./principal";

/** The caller of a request, for every transport. */
export async function authenticate(services: Services, request: FastifyRequest): Promise<Principal> {
  const { credentials, settings } = services;
  const credential = credentialOf(services, request);
  if (credential.kind === "session") requireSameOrigin(settings, request);
  credentials.guesses.requireAllowed(request.ip, credential.hash);
  const principal = await credentials.find(credential);
  if (!principal) {
    credentials.guesses.noteWrong(request.ip, credential.hash);
    throw unauthenticated();
  }
  credentials.guesses.noteRight(credential.hash);
  return principal;
}

/** A key comes before a cookie. Other kinds of Authorization are left to a proxy in front. */
export function credentialOf({ settings }: Services, request: FastifyRequest): Credential {
  const key = /^Bearer +(.+)$/i.exec(request.headers.authorization ?? "")?.[1];
  if (key) return { kind: "key", hash: hashToken(key) };
  const token = sessionTokenOf(settings, request);
  if (token) return { kind: "session", hash: hashToken(token) };
  throw unauthenticated();
}
