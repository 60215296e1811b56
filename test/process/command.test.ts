import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { commandFor } from "../support/command";
import { useGateway } from "../support/gateway";
import { BUILT, runLoopgate } from "../support/process";
import { connectService, startService } from "../support/service";
import { allow, complete, draft, equals, invoke, question } from "../support/specs";

const gateway = useGateway();

const yaml = (node) => `purpose: Try it.\ntrigger: {manual: true}\nnodes:\n  - node: wait_human\n    ${node}\n`;

describe("loop validate", () => {
  test("needs no gateway, and names the file and line of each problem", async () => {
    const cli = commandFor();
    const files = [
      cli.write("good.yaml", yaml("question: Go?")),
      cli.write("bad.yaml", yaml("question: Go?\n    timeout: soon")),
      cli.write("twice.json", '{\n"purpose": "a",\n"purpose": "b"}'),
      "missing.json",
    ];
    const { code, stdout } = await cli.run("loop", "validate", ...files);
    expect(code).toBe(1);
    expect(stdout.trimEnd().split("\n")).toEqual([
      "good.yaml: valid",
      expect.stringMatching(/^bad.yaml:6: error: spec.nodes\[0\].timeout: /),
      expect.stringMatching(/^twice.json:3: error: .*purpose/),
      "missing.json: error: There is no such file.",
    ]);
  });

  test("fails on a warning only when strict", async () => {
    const cli = commandFor();
    const text = yaml("question: Go?\n    timeout: 30d");
    const lenient = await cli.pipe(text, "loop", "validate", "-", "--json");
    expect([lenient.code, JSON.parse(lenient.stdout).items[0].warnings]).toMatchObject([0, [{ line: 6 }]]);
    expect((await cli.pipe(text, "loop", "validate", "-", "--strict")).code).toBe(1);
  });
});

test("a login is checked, stored privately, and never sent to another address", async () => {
  const { owner, email } = await gateway.newMind();
  const cli = commandFor();
  const file = path.join(cli.env.LOOPGATE_CONFIG_DIR, "credentials.json");
  expect((await cli.pipe("wrong\n", "login", gateway.url)).code).toBe(1);
  expect(statSync(file, { throwIfNoEntry: false })).toBeUndefined();

  expect(await cli.pipe(`${owner.key}\r\n`, "login", `${gateway.url}/`)).toMatchObject({ code: 0 });
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(await cli.succeed("whoami")).toContain(email);
  const other = await startService();
  expect((await cli.run("whoami", "--url", other.url)).stderr).toContain("There is no key for");
  expect(other.seen).toEqual([]);
  await cli.succeed("logout");
  expect(() => readFileSync(file)).toThrow("ENOENT");
});

test("a loop goes from a file to an answered card", async () => {
  const cli = commandFor((await gateway.newMind()).owner);
  const fields = [{ name: "amount", type: "number" }];
  const nodes = [question({ id: "ask", fields }), complete("{{ [inputs.order, steps.ask.output.values.amount] }}")];
  const file = cli.write("loop.json", draft(nodes, { inputs: [{ name: "order", type: "string" }] }, "Refunds"));
  const rejecting = ["loop", "simulate", file, "--results", '{"ask": [{"decision": "reject"}]}'];
  expect(await cli.succeed(...rejecting, "--expect", "rejected")).toMatch(/^ask +wait_human/m);
  expect((await cli.run(...rejecting, "--expect", "completed")).code).toBe(1);

  expect(await cli.succeed("loop", "compose", file)).toMatch(/Status +proposed, shadow/);
  expect(await cli.succeed("loop", "approve", "Refunds")).toBe("Refunds, version 1, is now approved and shadow.\n");
  expect(await cli.succeed("loop", "list")).toMatch(/^ID +NAME.*\n\S+ +Refunds +1 +approved +shadow/);
  const { case_id } = await cli.json("case", "start", "Refunds", "--input", "order=12");
  const waiting = cli.json("case", "show", case_id, "--wait");
  const [{ card_id }] = (await cli.json("card", "list")).items;
  expect((await cli.run("card", "answer", card_id, "approve", "--revision", "2")).stderr).toContain("have changed");
  await cli.succeed("card", "answer", card_id, "approve", "--value", "amount=40");
  expect((await waiting).output).toEqual(["12", 40]);
});

test("a revision that changes a pinned case fails its replay, and is approved with a waiver", async () => {
  const mind = await gateway.newMind();
  const cli = commandFor(mind.owner);
  const { case_id } = await mind.run(await mind.activeLoop([equals(1, 1)], {}, "Check"));
  const { regression_id } = await cli.json("case", "pin", case_id, "--name", "The usual");
  const file = cli.write("next.json", draft([equals(1, 2)]).spec);
  const { loop_id, version } = await cli.json("loop", "compose", file, "--supersedes", "Check");
  expect(version).toBe(2);
  expect(await cli.run("loop", "replay", "Check")).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^Verdict: differs.*different: The usual/s),
  });
  expect(await cli.succeed("loop", "pause", "Check")).toContain("version 1, is now paused");
  expect((await cli.run("loop", "retire", "Check")).stderr).toMatch(/Several revisions[\s\S]*v2, proposed/);
  await cli.succeed("loop", "approve", loop_id, "--waive", regression_id, "--note", "Meant.");
  expect((await cli.run("case", "start", loop_id, "--wait")).code).toBe(1);
});

// util-linux's `script` gives the command a terminal.
test.runIf(process.platform === "linux")("at a terminal, each widening is confirmed before an approval", async () => {
  const mind = await gateway.newMind();
  await (await connectService(mind)).donate("refund", "irreversible");
  const nodes = [invoke("refund", { amount: 1 })];
  const { loop_id } = await mind.agent.call("loop_compose", draft(nodes, allow("irreversible")));
  const line = `${BUILT.map((part) => `'${part}'`).join(" ")} loop approve ${loop_id}`;
  const approve = (input) =>
    runLoopgate([], commandFor(mind.owner).env, { input, command: ["script", "-qec", line, "/dev/null"] });

  expect(await approve("\n")).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/1 of 1: .*refund.*No mandate.*still proposed/s),
  });
  expect((await approve("y\n")).code).toBe(0);
  const [approved] = await mind.owner.list("list_events", { type: "loop.approved" });
  expect(approved.data.reviewed).toHaveLength(1);
});

test("the gateway's complaints about a file come with their lines", async () => {
  const cli = commandFor((await gateway.newMind()).agent);
  const file = cli.write("loop.yaml", yaml("question: Go?\n    audience: nobody@example.com"));
  const { code, stderr } = await cli.run("loop", "compose", file);
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^loop.yaml:6: error: spec.nodes\[0\].audience/)]);
});

test("other people's text cannot drive the terminal or forge a line", async () => {
  const mind = await gateway.newMind();
  const text = "Pay\u001b[2J\u009b\u202e\r\nOptions  none";
  const card = await mind.start(await mind.shadowLoop([question({ question: text })])).then(mind.untilCard);
  const cli = commandFor(mind.owner);
  const outputs = await Promise.all(
    [["list"], ["show", card.card_id], ["show", card.card_id, "--json"]].map((args) => cli.succeed("card", ...args)),
  );
  for (const output of outputs) expect(output).not.toMatch(/[^\P{Cc}\n]|\p{Bidi_Control}|^Options +none/mu);
  expect(JSON.parse(outputs[2]).question).toBe(card.question);
});

test("keys, actions and any other operation", async () => {
  const cli = commandFor((await gateway.newMind()).owner);
  const key = (await cli.succeed("key", "create", "Worker", "--grant", "donate_actions")).trim();
  const worker = commandFor({ url: gateway.url, key });
  await worker.succeed("api", "donate_action", "action_id=7", "effect=read_only", "idempotent=true");
  expect(await cli.succeed("action", "list")).toMatch(/^7 +irreversible \(unconfirmed\)/m);
  expect(await cli.json("action", "confirm", "7")).toMatchObject({ effect: "read_only", idempotent: true });

  const page = await cli.json("key", "list", "--limit", "1");
  expect(page).toMatchObject({ items: [{ name: "Worker" }], next_cursor: expect.any(String) });
  await cli.succeed("key", "revoke", page.items[0].key_id);
  const refused = await worker.run("whoami", "--json");
  expect([refused.code, JSON.parse(refused.stdout).code]).toEqual([1, "unauthenticated"]);
});

test("exit codes tell wrong usage from a gateway that is down", async () => {
  const gone = await startService();
  gone.stop();
  const cli = commandFor({ url: gone.url, key: "some-key" });
  const commands = [
    ["loop", "list"],
    ["loop", "lst"],
    ["api", "list_lops"],
    ["api", "orient", "--data", "["],
    ["--help"],
  ];
  const results = await Promise.all(commands.map((args) => cli.run(...args)));
  expect(results.map(({ code }) => code)).toEqual([3, 2, 2, 2, 0]);
  expect(results[0].stderr).toMatch(new RegExp(`^Could not reach the gateway at ${gone.url}: .*\\nStart it with`));
  expect(results[2].stderr).toContain("Did you mean list_loops?");
});
