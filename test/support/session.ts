import { expect } from "vitest";
import { client } from "./client";

export const tokenOf = (link) => new URLSearchParams(new URL(link).hash.slice(1)).get("token");

/** A client that carries the session which a reply started, as the portal does. */
export function sessionOf(url, reply) {
  expect(reply.status).toBeLessThan(400);
  const cookie = reply.headers
    .getSetCookie()
    .find((line) => line.includes("loopgate_session="))
    .split(";")[0];
  return { ...client(url, undefined, { cookie }), cookie };
}

export async function signInByLink(url, link) {
  return sessionOf(url, await client(url).http("POST", "/auth/link", { token: tokenOf(link) }));
}

/** Signs in a person of a test's Mind. */
export async function signIn(mind, person_id) {
  const { invite_url } = await mind.owner.call("invite_person", { person_id });
  return signInByLink(mind.owner.url, invite_url);
}
