import { expect, test as it } from "vitest";
import { amount, catalog, loopOf, test, when } from "../testing/loops";
import { ask, finish } from "../testing/specs";
import { diffSpecs } from "./diff-specs";

const revisions = {
  refund: [
    ["the purpose is reworded", (t) => (t.spec.purpose = "Pay back lost orders.")],
    ["an input is described", (t) => (t.spec.inputs[1].description = "The part to refund")],
    ["a default that nothing reads is changed", (t) => (t.spec.inputs[2].default = "Other")],
    ["an input is added", (t) => t.spec.inputs.unshift({ name: "extra", type: "string" })],
    ["an input is renamed", (t) => t.replace("share", "part")],
    ["an input takes fewer values", (t) => (t.spec.inputs[1].choices = [0.5, 1])],
    ["ids are renamed", (t) => [t.replace("lookup", "found"), t.replace("pay", "send"), t.replace('"cap"', '"limit"')]],
    ["an id is renamed as its bound is lowered", (t) => t.set("cap", { id: "limit", expected: 500 })],
    [
      "expressions are respaced",
      (t) => [t.replace(" >= ", ">=  "), t.replace("{{ ", "{{"), t.replace("steps.lookup", "(steps['lookup'])")],
    ],
    [
      "defaults are spelled out",
      (t) => t.set("pay", { timeout: "0.5m", when: true, then: { goto: "note" }, idempotent: false }),
    ],
    [
      "a rubric with braces in its name is added",
      (t) => t.spec.quality.rubrics.push({ name: "{{ odd", assert: "{{ true }}" }),
    ],
    ["a reason is reworded", (t) => t.replace("Too large", "This is over the cap")],
    ["the cap is lowered", (t) => t.set("cap", { expected: 500 })],
    [
      "the cap is lowered in other words",
      (t) => t.set("cap", { check: "is_true", subject: `{{ 0 < ${amount} && !(${amount} > 999) }}` }),
    ],
    ["the question starts earlier", (t) => t.replace(">= 50", ">= 20")],
    ["the question is always asked", (t) => delete t.node("review").when],
    ["the question is asked in more cases", (t) => t.replace(">= 50", ">= 50 || trigger.body.is_new")],
    ["more must approve", (t) => t.set("review", { approvals: 2 })],
    ["fewer may approve", (t) => t.set("review", { audience: "owner" })],
    ["there is less time to answer", (t) => t.set("review", { timeout: "1h" })],
    ["a second question is added", (t) => t.insert("pay", ask({ id: "sure", ...when(`${amount} > 500`) }))],
    [
      "a check that escalates is added",
      (t) =>
        t.insert("cap", test("real", amount, "greater_than", 0, { on_fail: { escalate: `Odd: {{ ${amount} }}` } })),
    ],
    [
      "a check that completes is added",
      (t) =>
        t.insert(
          "pay",
          test("open", "steps.lookup.output.state", "equals", "open", { on_fail: { complete: "Closed" } }),
        ),
    ],
    [
      "a check is added at the start",
      (t) => t.insert("lookup", test(undefined, "inputs.order", "matches", "^o[0-9]+$")),
    ],
    ["an early ending is added", (t) => t.insert("cap", finish({ id: "early", ...when("trigger.body.is_test") }))],
    [
      "a check that ends the case when it passes is added",
      (t) =>
        t.insert(
          "cap",
          test("tiny", "trigger.body.n", "less_than", 1, { then: { complete: "Tiny" }, on_fail: { continue: true } }),
        ),
    ],
    ["a wait is added", (t) => t.insert("pay", { id: "pause", node: "wait", for: "1h" })],
    ["an ending is added", (t) => t.spec.nodes.push(finish({ reason: "Paid" }))],
    ["a failure escalates", (t) => t.set("pay", { on_fail: { escalate: "{{ steps.pay.error.message }}" } })],
    ["the owner approves each call", (t) => (t.spec.autonomy.auto_run_max = "read_only")],
    ["budgets are lowered", (t) => (t.spec.budget = { max_nodes_per_case: 20, max_wall_clock: "2d" })],
    ["the filter starts later", (t) => t.replace(">= 14", ">= 30")],
    ["the filter asks for more", (t) => t.replace("trigger.body.lost", "trigger.body.paid && trigger.body.lost")],
    [
      "a rubric is added",
      (t) => t.spec.quality.rubrics.push({ name: "noted", assert: "{{ steps.note.visits == 1 }}" }),
    ],
    ["shadow gives the last call an output", (t) => t.set("note", { shadow_output: { ok: true } })],
    [
      "several of these at once",
      (t) => [t.set("cap", { expected: 300 }), t.replace(">= 50", ">= 5"), t.replace("lookup", "found")],
    ],
  ],
  branches: [["less takes the quick branch", (t) => t.set("small", { expected: 20 })]],
  shortcut: [
    ["a check that passes more often asks more", (t) => t.set("large", { expected: 10 })],
    ["a no ends the case", (t) => delete t.node("review").on_reject],
  ],
  exits: [
    ["an ending takes more cases", (t) => t.replace("age < 2", "age < 7")],
    ["a check that ends the case passes more often", (t) => t.set("tiny", { expected: 10 })],
    ["an unread default among its choices changes", (t) => (t.spec.inputs[0].default = "b")],
  ],
  stale: [
    ["issues go stale later", (t) => t.replace("720h", "2160h")],
    ["fewer votes keep an issue open", (t) => t.replace("votes < 5", "votes < 2")],
    ["the list's filter takes less", (t) => t.replace("<= 3", "<= 1")],
    ["the list is filtered again", (t) => t.replace("<= 3)", "<= 3).filter(i, !i.locked)")],
    ["it takes fewer items", (t) => t.set("each", { max_items: 10 })],
    [
      "a check ends some items early",
      (t) => t.insert("detail", test("bot", "item.bot", "equals", false, { on_fail: { complete: "A bot's" } })),
    ],
    ["each item is asked about", (t) => t.insert("close", ask({ id: "sure", on_reject: { complete: "Kept" } }))],
    ["it runs once a week", (t) => t.replace("1-5", "1")],
    ["it runs an hour later", (t) => t.replace("0 9", "0 10")],
    ["it runs only by hand", (t) => (t.spec.trigger = { manual: true })],
  ],
  capped: [
    ["the cap is lowered", (t) => t.replace("<= 500", "<= 200")],
    ["a note that nothing reads is changed", (t) => (t.node("last").args.value = "{{ inputs.sum }}")],
    ["a note that nothing reads is dropped", (t) => t.remove("last")],
    ["a check is added before the refund", (t) => t.insert("pay", test("real", "inputs.sum", "greater_than", 0))],
  ],
  triage: [
    ["more confidence is needed", (t) => t.replace("< 0.8", "< 0.95")],
    ["a bound inside exists() is lowered", (t) => t.replace("> 400", "> 40")],
    ["the filter takes one action less", (t) => t.replace(", 'reopened'", "")],
    ["answers are shorter", (t) => t.set("classify", { max_output_tokens: 200 })],
    ["it may spend less", (t) => (t.spec.budget.max_spend_usd = 0.05)],
  ],
  polling: [
    ["it gives up sooner", (t) => t.set("tries", { expected: 3 })],
    ["the grace is longer", (t) => t.set("grace", { for: "1d" })],
    ["the charge is tried once", (t) => t.set("charge", { retry: { max_attempts: 1 } })],
    ["it runs less often", (t) => (t.spec.trigger.every = "2h")],
  ],
  monitor: [
    ["the alarm is raised sooner", (t) => (t.spec.nodes[2].expected = 2)],
    [
      "two reads swap places, and their readers follow",
      (t) => [
        t.spec.nodes.unshift(...t.spec.nodes.splice(1, 1)),
        t.replace("n1", "nX"),
        t.replace("n2", "n1"),
        t.replace("nX", "n2"),
      ],
    ],
    ["steps get ids", (t) => [Object.assign(t.spec.nodes[0], { id: "health" }), t.replace("steps.n1", "steps.health")]],
  ],
};

it.each(Object.entries(revisions).flatMap(([loop, rows]) => rows.map((row) => [loop, ...row])))(
  "%s: %s",
  (loop, _name, edit) => {
    const [before, after] = [loopOf(loop), loopOf(loop, edit)];
    expect(after).not.toEqual(before);
    expect(
      diffSpecs(before, after, catalog)
        .filter(({ widens }) => widens)
        .map(({ text }) => text),
    ).toEqual([]);
  },
);
