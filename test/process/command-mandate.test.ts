import { expect, test } from "vitest";
import { commandFor } from "../support/command";
import { useGateway } from "../support/gateway";
import { connectService } from "../support/service";
import { allow, draft, invoke } from "../support/specs";

const gateway = useGateway();

test("a mandate is suggested, drafted, tried, set and removed", async () => {
  const mind = await gateway.newMind();
  await (await connectService(mind)).donate("refund", "irreversible");
  const cli = commandFor(mind.owner);
  const spec = { inputs: [{ name: "amount", type: "number" }], ...allow("irreversible", "read_only") };
  const suggested_mandate = { allow: [{ action: "refund", where: [{ arg: "amount", at_most: 25 }] }] };
  const proposal = draft([invoke("refund", { amount: "{{ inputs.amount }}" })], spec, "Refunds");
  const file = cli.write("loop.json", { ...proposal, suggested_mandate });
  expect(await cli.succeed("loop", "compose", file)).toMatch(
    /^Suggested mandate +Without asking, it may refund up to 25/m,
  );
  const [loop] = await mind.owner.list("list_loops");
  await mind.owner.act("loop_approve", loop.loop_id);
  for (const amount of [10, 30]) await mind.run(loop, { amount });

  const trial = await cli.succeed("mandate", "try", "Refunds", file);
  expect(trial).toMatch(/1 would have gone out, 1 would have asked.*amount is 30, and the mandate allows up to 25/s);
  const drafted = await cli.succeed("mandate", "draft", "Refunds");
  const set = await cli.pipe(drafted, "mandate", "set", "Refunds", "-");
  expect(set.stdout).toMatch(/refund up to 30.*^refund +40 of amount in all a day +0 +0$/ms);

  const typo = await cli.run(
    "mandate",
    "set",
    "Refunds",
    cli.write("typo.yaml", "otherwise: ask\nallow:\n  - action: refnud\n"),
  );
  expect([typo.code, typo.stderr]).toEqual([1, expect.stringMatching(/typo.yaml:3: error: .*Did you mean "refund"/)]);
  expect((await cli.json("mandate", "show", "Refunds")).mandate).toEqual(JSON.parse(drafted));
  expect(await cli.succeed("mandate", "remove", "Refunds")).toContain("There is no mandate");
});
