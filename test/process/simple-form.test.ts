import { symlinkSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { commandFor } from "../support/command";
import { useGateway } from "../support/gateway";
import { connectStdio } from "../support/mcp";

const gateway = useGateway();

test("the folder picks the loop, and its files decide the promise", async () => {
  const { agent } = await gateway.newMind();
  const cli = commandFor(agent);
  const [here, again, elsewhere] = await Promise.all([cli, cli, commandFor(agent)].map((each) => connectStdio(each)));
  const promise = { promise_type: "content_match", condition: "notes.txt", expected_value: "shipped" };
  await here.use("init_loop", { total_tasks: 2, ...promise });
  await here.use("complete_task", { task_number: 1 });
  expect(await again.use("complete_task", { task_number: 1 })).toMatchObject({
    tasks_completed: 1,
    has_remaining_tasks: true,
  });
  expect((await again.refusal("init_loop", { total_tasks: 9 })).code).toBe("already_exists");
  expect((await elsewhere.use("loop_status")).goal_id).toBeNull();

  cli.write("notes.txt", "not yet");
  expect((await here.use("loop_status")).completion_reached).toBe(false);
  cli.write("notes.txt", "It has shipped.");
  expect(await here.use("complete_task")).toMatchObject({ completion_reached: true, blocking_issues: [] });
});

test("an unmet promise blocks the loop until a person clears it, and the agent cannot vouch for it", async () => {
  const { agent, owner } = await gateway.newMind();
  const cli = commandFor(agent);
  const mcp = await connectStdio(cli);
  const tool = (await mcp.tools()).find(({ name }) => name === "complete_task");
  expect(Object.keys(tool.inputSchema.properties)).toEqual(["session", "task_number"]);
  symlinkSync(commandFor().folder, path.join(cli.folder, "out"));
  for (const condition of ["../other", "out/file"]) {
    const refusal = await mcp.refusal("init_loop", { total_tasks: 1, promise_type: "file_exists", condition });
    expect(refusal).toMatchObject({ code: "invalid", errors: [{ path: "condition" }] });
  }

  await mcp.use("init_loop", { total_tasks: 1, promise_type: "file_exists", condition: "done.txt" });
  expect((await mcp.refusal("complete_task", { checked: { revision: 1, holds: true } })).code).toBe("invalid");
  expect(await mcp.use("complete_task")).toMatchObject({
    completion_reached: false,
    blocking_issues: [expect.any(String)],
  });
  expect((await mcp.use("add_blocking_issue", { issue: "No disk" })).blocking_issues).toHaveLength(2);
  expect((await mcp.refusal("reset_loop")).code).toBe("gate_open");

  await owner.answer((await owner.list("list_cards", { status: "open" }))[0], "approve");
  const condition = cli.write("other.txt", "");
  expect((await mcp.use("set_completion_promise", { promise_type: "file_exists", condition })).completion_reached).toBe(
    true,
  );
  expect((await mcp.use("reset_loop")).goal_id).toBeNull();
});
