import { randomUUID } from "node:crypto";
import { client, eventually } from "./client";
import { draft } from "./specs";

/** A Mind of its own, with its admin as `owner` and an `agent` that acts for them. */
export async function newMind({ url, admin }) {
  const email = `owner-${randomUUID()}@example.com`;
  const { mind_id, key } = await admin.call("create_mind", { name: `Mind ${randomUUID()}`, admin_email: email });
  const owner = client(url, key);
  const withKey = async (input) => client(url, (await owner.call("create_key", input)).key);
  const agent = await withKey({ name: "Agent", kind: "agent", grants: ["read", "operate_loops"] });

  const mind = {
    mind_id,
    email,
    owner,
    agent,
    withKey,
    async addPerson(role, teams = []) {
      const person = { email: `${role}-${randomUUID()}@example.com`, name: role, role, teams };
      const { person_id } = await owner.call("add_person", person);
      return { ...person, person_id, ...(await withKey({ name: role, kind: "personal", person_id })) };
    },
    propose: (nodes, spec, name) => agent.call("loop_compose", draft(nodes, spec, name)),
    shadowLoop: async (...args) => (await owner.act("loop_approve", (await mind.propose(...args)).loop_id)).loop,
    activeLoop: async (...args) => (await owner.act("loop_activate", (await mind.shadowLoop(...args)).loop_id)).loop,
    loop: ({ loop_id }) => owner.call("get_loop", { loop_id }),
    case: ({ case_id }) => owner.call("find_case", { case_id }),
    cases: ({ loop_id }) => owner.list("list_cases", { loop_id, limit: 200 }),
    firings: ({ loop_id }) => owner.list("list_firings", { loop_id, limit: 200 }),
    openCards: ({ loop_id }) => owner.list("list_cards", { loop_id, status: "open", limit: 200 }),
    start: ({ loop_id }, inputs) => owner.call("start_case", { loop_id, inputs }),
    tryStart: ({ loop_id }, inputs) => owner.attempt("start_case", { loop_id, inputs }),
    untilCard: (loop) => eventually("an open card", async () => (await mind.openCards(loop))[0]),
    untilEnded: (started) => eventually("the case to end", () => mind.case(started).then((now) => now.ended_at && now)),
    run: async (loop, inputs) => mind.untilEnded(await mind.start(loop, inputs)),
  };
  return mind;
}
