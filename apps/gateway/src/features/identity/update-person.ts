import { canonicalJson, type JsonObject, Refusal } from "@loopgate/spec";
import { changeAccess } from "../../platform/access/change";
import { findPerson, personView, protectFirstAdmin, requireAnotherAdmin } from "../../platform/access/person";
import { requireGrant } from "../../platform/access/principal";
import type { Handler } from "./deps";
import { readdressCards } from "./hand-over";
import { requireFreeEmail } from "./people";

export const updatePerson: Handler<"update_person"> = ({ person_id, ...given }, context) =>
  changeAccess(context, async ({ tx, record }) => {
    const { principal } = context;
    const person = await findPerson(tx, principal.mindId, person_id);
    const { email = person.email, name = person.name, role = person.role, teams = person.teams } = given;
    const wanted = { email, name, role, teams: [...new Set(teams)] };
    // A form sends every field, so only those that differ count.
    const changed = (["email", "name", "role", "teams"] as const).filter(
      (field) => canonicalJson(wanted[field]) !== canonicalJson(person[field]),
    );
    if (person.id !== principal.person.id || changed.some((field) => field !== "name")) {
      requireGrant(principal, "admin", "You may change only your own name. Ask an admin for the rest.");
    }
    if (changed.length === 0) return personView(person);

    if (role !== person.role) {
      protectFirstAdmin(principal, person);
      await requireAnotherAdmin(tx, person);
      if (person.first_admin) throw new Refusal("last_admin", "The gateway's first admin must stay an admin.");
    }
    if (email !== person.email) {
      protectFirstAdmin(principal, person);
      await requireFreeEmail(tx, principal.mindId, email);
      await readdressCards(tx, person, email);
      // An invitation may have gone to the old address.
      await tx.signInLink.deleteMany({ where: { person_id } });
    }
    const changes: JsonObject = Object.fromEntries(
      changed.map((field) => [field, { from: person[field], to: wanted[field] }]),
    );
    await record("person.updated", { person_id, name, changes });
    return personView(await tx.person.update({ where: { id: person_id }, data: wanted }));
  });
