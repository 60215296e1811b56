import { expect, test } from "vitest";
import { caseFacts, scoreAssertions } from "../index";
import { shadow, start } from "../testing/run";
import { autonomy, call, check, each, finish } from "../testing/specs";

test("an assertion passes only if it is true, and otherwise says why", () => {
  const asserts = [
    "steps.n1.output.passed && steps.n3.visits == 1",
    "1 > 2",
    "'yes'",
    "inputs.nope",
    "steps.n2.output.id == 1",
  ];
  const rubrics = [
    { name: "tone", judge: "Polite?" },
    ...asserts.map((text) => ({ name: text, assert: `{{ ${text} }}` })),
  ];
  const { program, state } = start(
    [check(1, 1), call("mail"), finish()],
    { ...autonomy(), quality: { rubrics } },
    shadow,
  );
  const failed = (text) => ({ passed: false, reason: expect.stringContaining(text) });
  expect(scoreAssertions(program, state)).toMatchObject([
    { passed: true },
    failed("is false"),
    failed('is "yes"'),
    failed("nope"),
    failed("shadow_output"),
  ]);
});

test("a judge sees a small case whole, and a large one within bounds, never with its headers", () => {
  const trigger = {
    source: "webhook",
    due_at: "2030-01-31T12:00:00.000Z",
    body: { n: 1 },
    headers: { "x-tenant": "hidden" },
  };
  const small = start([call("read", { page: 1 }), finish("Done")], {}, { start: { trigger } }).succeed({ rows: 2 });
  const facts = caseFacts(small.program, small.state);
  expect(facts).toMatchObject({
    output: "Done",
    trigger: { body: { n: 1 } },
    steps: [{ args: { page: 1 }, output: { rows: 2 } }, {}],
  });
  expect(JSON.stringify(facts)).not.toContain("hidden");

  const large = start([each(Array(90).fill("x".repeat(10_000)), [check("{{ item }}", "{{ item }}")])]);
  const bounded = caseFacts(large.program, large.state);
  expect(bounded.steps_left_out).toBe(31);
  expect(JSON.stringify(bounded).length).toBeLessThan(70_000);
});
