import { actGrants, limits } from "@loopgate/spec";
import { personView } from "../../platform/access/person";
import type { Handler } from "./deps";

export const orient: Handler<"orient"> = async (_input, { db, principal, settings }) => {
  const { kind, name, grants } = principal;
  const person = await db.person.findUniqueOrThrow({ where: { id: principal.person.id }, include: { mind: true } });
  return {
    principal: { kind, name, grants },
    person: personView(person),
    mind: { mind_id: person.mind.id, name: person.mind.name },
    lifecycle_actions: Object.entries(actGrants)
      .filter(([, grant]) => grants.includes(grant))
      .map(([act]) => act),
    limits: { ...limits, requests_per_minute: settings.rateLimit },
    portal_url: settings.publicUrl,
  };
};
