import type { FastifyRequest } from "fastify";
import { requireSameOrigin } from "../api/origin";
import type { Services } from "../services";
import { sessionTokenOf } from "../sessions/cookies";
import type { Credential } from "./credentials";
import { type Principal, unauthenticated } from "./principal";
import { hashToken } from "./tokens";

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
