import { createHash } from "node:crypto";
import { type Grant, grants, Refusal } from "@loopgate/spec";
import type { FastifyRequest } from "fastify";
import type { Services } from "../services";
import type { Principal } from "./principal";

const roleGrants: Record<string, readonly Grant[]> = {
  viewer: ["read"],
  member: ["read", "operate_loops", "manage_loops"],
  admin: grants,
};

export function hashKey(key: string): string {
  return createHash("sha256").update(key).digest("hex");
}

/** The caller of a request, for every transport. */
export async function authenticate({ db }: Services, request: FastifyRequest): Promise<Principal> {
  const token = /^Bearer +(.+)$/i.exec(request.headers.authorization ?? "")?.[1];
  const key = token && (await db.key.findUnique({ where: { hash: hashKey(token) }, include: { person: true } }));
  if (!key || key.revoked_at || key.person.removed_at) {
    throw new Refusal("unauthenticated", "Send a valid key as `Authorization: Bearer <key>`.");
  }
  const { person } = key;
  const kind = key.kind === "agent" ? "agent" : "person";
  return {
    kind,
    name: kind === "agent" ? key.name : person.name,
    mindId: key.mind_id,
    keyId: key.id,
    person: {
      id: person.id,
      email: person.email,
      name: person.name,
      teams: person.teams,
      firstAdmin: person.first_admin,
    },
    grants: (roleGrants[person.role] ?? []).filter((grant) => key.grants.includes(grant)),
  };
}
