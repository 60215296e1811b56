import { expect, test } from "vitest";
import { useGateway } from "../support/gateway";

const gateway = useGateway();

test("an agent acts for the person who made its key", async () => {
  const mind = await gateway.newMind();
  await mind.addPerson("viewer");
  expect(await mind.agent.call("orient")).toMatchObject({
    principal: { kind: "agent", name: "Agent", grants: ["read", "operate_loops"] },
    person: { email: mind.email, role: "admin" },
  });
});
