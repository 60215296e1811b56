import { agentGrants, type Grant, grants, invalid, type KeyView, notFound, type ParsedInputOf } from "@loopgate/spec";
import { changeAccess } from "../../platform/access/change";
import { findPerson, makerView, protectFirstAdmin } from "../../platform/access/person";
import { grantsWithin, isAdmin, type Principal, requireGrant, requireOwner } from "../../platform/access/principal";
import { toInstant } from "../../platform/clock";
import type { Db } from "../../platform/db/database";
import type { Person, Prisma } from "../../platform/db/generated/client";
import { idOf, optionalIdOf } from "../../platform/db/ids";
import { olderThan, toPage } from "../../platform/db/paging";
import { hashToken, newToken } from "../../platform/tokens";
import type { Handler } from "./deps";

const PREFIX_LENGTH = 9;
const include = { person: true, maker: true, assistant: true } as const;

export function newKey(): { key: string; stored: { hash: string; prefix: string } } {
  const key = newToken("lg_");
  return { key, stored: { hash: hashToken(key), prefix: key.slice(0, PREFIX_LENGTH) } };
}

export const createKey: Handler<"create_key"> = (input, context) =>
  changeAccess(context, async ({ tx, now, record }) => {
    const { principal, creationId: id } = context;
    const { name, kind, person_id = principal.person.id } = input;
    if (person_id !== principal.person.id) requireGrant(principal, "admin", "Only an admin names another person.");
    const person = await findPerson(tx, principal.mindId, person_id);
    protectFirstAdmin(principal, person);
    const { key, stored } = newKey();
    // A repeat after a crash finds a key whose secret nobody received.
    if (await tx.key.count({ where: { id } })) {
      return { ...keyView(await tx.key.update({ where: { id }, data: stored, include })), key };
    }
    const ceiling = chooseGrants(input, person, await ceilingOf(tx, principal));
    const row = await tx.key.create({
      data: {
        ...stored,
        id,
        mind_id: person.mind_id,
        person_id,
        kind,
        name,
        grants: ceiling,
        made_by: principal.person.id,
        created_at: now,
      },
      include,
    });
    const view = keyView(row);
    await record(
      "key.created",
      { key_id: id, name, kind, person_id, grants: view.grants, made_by: principal.person.email },
      person_id !== principal.person.id,
    );
    return { ...view, key };
  });

export const listKeys: Handler<"list_keys"> = async (input, { db, principal }) => {
  const person_id = optionalIdOf("person", input.person_id) ?? (isAdmin(principal) ? undefined : principal.person.id);
  if (person_id !== principal.person.id) requireGrant(principal, "admin", "Only an admin lists another's keys.");
  const rows = await db.key.findMany({
    where: { mind_id: principal.mindId, person_id, revoked_at: null, id: olderThan(input) },
    include,
    orderBy: { id: "desc" },
    take: input.limit + 1,
  });
  return toPage(rows, input, (row) => row.id, keyView);
};

export const revokeKey: Handler<"revoke_key"> = ({ key_id }, context) =>
  changeAccess(context, async ({ tx, now, record }) => {
    const key = await tx.key.findFirst({ where: { id: idOf("key", key_id), mind_id: context.principal.mindId } });
    if (!key) throw notFound("key");
    requireOwner(context.principal, key.person_id, "key");
    if (!key.revoked_at) {
      await tx.key.update({ where: { id: key.id }, data: { revoked_at: now } });
      await record("key.revoked", { key_id, name: key.name, kind: key.kind, person_id: key.person_id });
    }
    return { deleted: true };
  });

/** A narrowed key cannot make a wider one. */
async function ceilingOf(tx: Db, { keyId }: Principal): Promise<readonly string[]> {
  return keyId ? (await tx.key.findUniqueOrThrow({ where: { id: keyId } })).grants : grants;
}

function chooseGrants(input: ParsedInputOf<"create_key">, person: Person, ceiling: readonly string[]): string[] {
  const held = grantsWithin(person.role, grants);
  if (!input.grants) {
    // Not cut down to the role of today, so that a personal key follows a promotion.
    if (input.kind === "personal") return [...ceiling];
    return grantsWithin(person.role, ceiling).filter((grant) => grant === "read" || grant === "operate_loops");
  }
  const objectionTo = (grant: Grant): string | undefined => {
    if (input.kind === "agent" && !agentGrants.includes(grant)) return `${grant} is for people only.`;
    if (!held.includes(grant)) return `The key's person is a ${person.role}, and does not have ${grant}.`;
    return ceiling.includes(grant) ? undefined : `The key that you are using does not have ${grant}.`;
  };
  const problems = input.grants.flatMap((grant, index) => {
    const objection = objectionTo(grant);
    return objection ? [{ path: `grants[${index}]`, message: `${objection} Leave it out.` }] : [];
  });
  if (problems.length > 0) throw invalid(problems);
  const asked = input.grants;
  return grants.filter((grant) => grant === "read" || asked.includes(grant) || asked.includes("admin"));
}

function keyView({ person, maker, assistant, ...key }: Prisma.KeyGetPayload<{ include: typeof include }>): KeyView {
  return {
    key_id: key.id,
    name: key.name,
    kind: key.kind as KeyView["kind"],
    prefix: key.prefix,
    grants: grantsWithin(person.role, key.grants),
    person_id: person.id,
    person_name: person.name,
    made_by: makerView(maker),
    assistant: assistant && { client_id: assistant.client_id, returns_to: assistant.redirect_uri },
    created_at: toInstant(key.created_at),
    last_used_at: toInstant(key.last_used_at),
  };
}
