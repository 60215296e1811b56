import { randomUUID } from "node:crypto";
import { Loopgate } from "@loopgate/sdk";
import { expect } from "@playwright/test";

/** A Mind with its admin as `owner` and an `agent` that acts for them, both as SDK clients. */
export async function newMind({ url, adminKey }) {
  const client = (key) => new Loopgate({ url, key });
  const email = `lead-${randomUUID().slice(0, 8)}@example.com`;
  const { key, person_id } = await client(adminKey).call("create_mind", { name: "Example Shop", admin_email: email });
  const owner = client(key);
  await owner.call("update_person", { person_id, name: "Support lead" });
  const agent = client((await owner.call("create_key", { name: "Support agent", kind: "agent" })).key);

  const mind = {
    email,
    person_id,
    owner,
    agent,
    /** Gives the page a session, as the owner unless `person` is given, and opens `path`. */
    async open(page, path = "/", person = { person_id }) {
      const { invite_url } = await owner.call("invite_person", { person_id: person.person_id });
      const token = new URLSearchParams(new URL(invite_url).hash.slice(1)).get("token");
      await expect(await page.request.post(`${url}/auth/link`, { data: { token }, headers: { origin: url } })).toBeOK();
      await page.goto(url + path);
    },
    async addPerson(name, role = "member", teams = []) {
      const address = `${name.toLowerCase().replaceAll(" ", "-")}-${randomUUID().slice(0, 8)}@example.com`;
      const person = await owner.call("add_person", { email: address, name, role, teams });
      const made = await owner.call("create_key", { name, kind: "personal", person_id: person.person_id });
      return { ...person, client: client(made.key) };
    },
    act: (action, { loop_id }, more = {}) => owner.call("act", { action, item_id: loop_id, ...more }),
    propose: (draft) => agent.call("loop_compose", draft),
    shadowLoop: async (draft) => (await mind.act("loop_approve", await mind.propose(draft))).loop,
    activeLoop: async (draft) => (await mind.act("loop_activate", await mind.shadowLoop(draft))).loop,
    /** Starts a case, and gives it once it has ended or waits for someone. */
    start: ({ loop_id }, inputs = {}) => owner.call("start_case", { loop_id, inputs, wait: "30s" }),
    case: ({ case_id }) => owner.call("find_case", { case_id, wait: "30s" }),
    cardOf: async ({ case_id }) => (await owner.call("list_cards", { case_id, status: "open" })).items[0],
    async answer(waiting, decision, more = {}) {
      const { card_id } = await mind.cardOf(waiting);
      return (await owner.call("answer_card", { card_id, decision, wait: "30s", ...more })).case;
    },
  };
  return mind;
}
