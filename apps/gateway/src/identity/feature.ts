import type { Feature } from "../api/feature";
import { createKey, listKeys, revokeKey } from "./keys";
import { createMind, listMinds } from "./minds";
import { orient } from "./orient";
import { addPerson, invitePerson, listPeople } from "./people";

export const identity: Feature = {
  handlers: {
    orient,
    add_person: addPerson,
    list_people: listPeople,
    invite_person: invitePerson,
    create_key: createKey,
    list_keys: listKeys,
    revoke_key: revokeKey,
    create_mind: createMind,
    list_minds: listMinds,
  },
};
