import { canonicalJson, type JsonObject, Refusal } from "@loopgate/spec";
import type { Change } from "../../platform/access/change";
import { changeAccess } from "../../platform/access/change";
import { findPerson, personView, protectFirstAdmin, requireAnotherAdmin } from "../../platform/access/person";
import { requireGrant } from "../../platform/access/principal";
import type { Person } from "../../platform/db/generated/client";
import type { Handler } from "./deps";
import { changeAddress, handOver, requireFitHeir } from "./hand-over";
import { requireFreeEmail } from "./people";
import { readdressCards } from "./readdress";

export const updatePerson: Handler<"update_person"> = ({ person_id, hand_to, ...given }, context) =>
  changeAccess(context, async (change) => {
    const { tx, record } = change;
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
      await changeAddress(tx, person, email);
      // An invitation may have gone to the old address.
      await tx.signInLink.deleteMany({ where: { person_id } });
    }
    const changes: JsonObject = Object.fromEntries(
      changed.map((field) => [field, { from: person[field], to: wanted[field] }]),
    );
    const handed =
      role === "viewer" && person.role !== role ? await handToHeir(change, person, hand_to ?? principal.person.id) : {};
    await record("person.updated", { person_id, name, changes, ...handed });
    const updated = await tx.person.update({ where: { id: person_id }, data: wanted });
    await readdressCards(change, person.mind_id);
    return personView(updated);
  });

/** A viewer can manage no loop, so theirs need another owner. An admin who steps down leaves them to another admin. */
async function handToHeir(change: Change, person: Person, heirId: string): Promise<JsonObject> {
  const { tx } = change;
  const others = { mind_id: person.mind_id, role: "admin", removed_at: null, id: { not: person.id } };
  const heir =
    heirId === person.id
      ? await tx.person.findFirstOrThrow({ where: others, orderBy: { id: "asc" } })
      : await findPerson(tx, person.mind_id, heirId);
  requireFitHeir(person, heir);
  return { handed_to: heir.id, ...(await handOver(change, person, heir)) };
}
