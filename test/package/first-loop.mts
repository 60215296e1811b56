// A user's program. It is copied beside the installed package, checked against that package's types, and run.
import { isRefusal, Loopgate } from "loopgate/sdk";

const [url, key] = process.argv.slice(2);
const owner = new Loopgate({ url, key });
const agent = new Loopgate({ url, key: (await owner.call("create_key", { name: "Agent", kind: "agent" })).key });

const { loop_id, status } = await agent.call("loop_compose", {
  name: "Release checklist",
  spec: {
    purpose: "Have the owner sign off the release checklist.",
    trigger: { manual: true },
    nodes: [{ node: "wait_human", question: "Is the checklist done?", timeout: "1h" }],
  },
});
const approval = { action: "loop_approve", item_id: loop_id } as const;
const refusal = await agent.call("act", approval).catch((error) => isRefusal(error) && error.code);
await owner.call("act", approval);
await agent.call("start_case", { loop_id, wait: "10s" });

const outcomes: (string | undefined)[] = [];
for await (const { card_id } of owner.list("list_cards", { loop_id, status: "open" })) {
  outcomes.push((await owner.call("answer_card", { card_id, decision: "approve", wait: "10s" })).case?.status);
}
console.log(JSON.stringify({ status, refusal, outcomes }));

// Had the types been lost on the way, these would compile.
export async function mistakes(): Promise<void> {
  // @ts-expect-error: there is no such operation
  await owner.call("make_coffee", {});
  // @ts-expect-error: a loop's name is text
  const _name: number = (await owner.call("get_loop", { loop_id })).name;
}
