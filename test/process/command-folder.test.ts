import { mkdirSync, rmSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { commandFor } from "../support/command";
import { useGateway } from "../support/gateway";
import { draft, equals, question } from "../support/specs";

const gateway = useGateway();

async function repository() {
  const mind = await gateway.newMind();
  const command = commandFor(mind.agent);
  mkdirSync(path.join(command.folder, "loops/more"), { recursive: true });
  const loops = async () =>
    (await mind.owner.list("list_loops")).map(({ name, version, status }) => `${name} ${version} ${status}`);
  return { mind, loops, ...command };
}

const signOff = (max_open_cases, name = "Sign-off") => draft([question()], { budget: { max_open_cases } }, name);

test("a folder is planned, applied, and applied again to no effect", async () => {
  const { mind, loops, folder, write, json, run } = await repository();
  write("loops/sign-off.json", signOff(1));
  write("loops/more/checks.yaml", JSON.stringify(draft([equals(1, 1)]).spec));
  const first = await json("loop", "apply", "loops");
  for (const { loop_id } of first.loops) await mind.owner.act("loop_approve", loop_id);

  write("loops/sign-off.json", signOff(5));
  rmSync(path.join(folder, "loops/more/checks.yaml"));
  const events = await mind.owner.list("list_events");
  const planned = await run("loop", "plan", "loops", "--check", "--markdown");
  expect(planned.code).toBe(1);
  expect(planned.stdout).toMatch(
    /` Sign-off `: changed, to be version 2, and it \*\*widens\*\*.*Widens budget.*Verdict: .*left as they are: ` checks `/s,
  );
  expect(await mind.owner.list("list_events")).toEqual(events);

  const [second] = (await json("loop", "apply", "loops")).loops;
  expect(second).toMatchObject({ result: "changed", version: 2, verdict: expect.any(String) });
  await mind.owner.act("loop_reject", second.loop_id);
  expect(await json("loop", "apply", "loops")).toMatchObject({
    loops: [{ result: "unchanged" }],
    without_file: ["checks"],
  });
  expect(await loops()).toEqual(["Sign-off 2 rejected", "Sign-off 1 approved", "checks 1 approved"]);
});

test("every fault of a folder is named, and nothing is proposed", async () => {
  const { loops, write, run } = await repository();
  for (const name of ["a", "b"]) write(`loops/${name}.json`, signOff(1));
  write("loops/c.json", signOff(0, "Other"));
  const { code, stderr } = await run("loop", "apply", "loops");
  expect([code, await loops()]).toEqual([1, []]);
  expect(stderr).toMatch(/b\.json: error: loops\/a\.json is named "Sign-off" too.*c\.json:\d+: error: spec\.budget/s);
});

test("a preview tells a new suggestion from a new spec, whatever version the draft says", async () => {
  const { mind } = await repository();
  const { name, spec, loop_id } = await mind.propose([question()]);
  const preview = (more) => mind.agent.call("preview_revision", { name, spec: { ...spec, version: 9 }, ...more });
  expect(await preview()).toMatchObject({ result: "unchanged", loop: { loop_id }, spec: { version: 1 } });
  expect((await preview({ suggested_mandate: { allow: [], otherwise: "refuse" } })).result).toBe("suggests");
  expect(await preview({ name: "Another" })).toMatchObject({ result: "new", loop: null, replay: null });
});
