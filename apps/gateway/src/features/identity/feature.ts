import type { Feature } from "../../platform/operations/feature";
import type { Deps } from "./deps";

import { createKey, listKeys, revokeKey } from "./keys";
import { createMind, listMinds } from "./minds";
import { orient } from "./orient";
import { addPerson, invitePerson, listPeople } from "./people";
import { removeMind } from "./remove-mind";
import { removePerson } from "./remove-person";
import { updatePerson } from "./update-person";

export const identity: Feature<Deps> = {
  handlers: {
    orient,
    add_person: addPerson,
    list_people: listPeople,
    invite_person: invitePerson,
    update_person: updatePerson,
    remove_person: removePerson,
    create_key: createKey,
    list_keys: listKeys,
    revoke_key: revokeKey,
    create_mind: createMind,
    list_minds: listMinds,
    remove_mind: removeMind,
  },
};
