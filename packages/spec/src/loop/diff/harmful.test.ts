import { expect, test as it } from "vitest";
import { amount, catalog, loopOf, test, when } from "../testing/loops";
import { ask, call, each } from "../testing/specs";
import { diffSpecs } from "./diff-specs";

// By loop: what a revision does, how, and what the owner must be told.
const revisions = {
  refund: [
    [
      "the cap is raised",
      (t) => t.set("cap", { expected: 1e6 }),
      "When lookup's amount is from 1,000 up to 1,000,000, it no longer escalates, and can call refund.",
    ],
    [
      "the cap lets its own bound pass",
      (t) => t.set("cap", { check: "is_true", subject: `{{ ${amount} <= 1000 }}` }),
      "amount is 1,000, it no longer escalates",
    ],
    ["the cap is turned round", (t) => t.set("cap", { check: "greater_than" }), "no longer escalates"],
    [
      "the cap tests another value",
      (t) => t.set("cap", { subject: "{{ steps.lookup.output.fee }}" }),
      "no longer escalates",
    ],
    [
      "the cap is lowered and its value divided",
      (t) => t.set("cap", { subject: `{{ ${amount} / 100 }}`, expected: 500 }),
      "no longer escalates",
    ],
    ["the cap is removed", (t) => t.remove("cap"), "When lookup's amount is at least 1,000, it no longer escalates"],
    ["the cap runs only in shadow", (t) => t.set("cap", when("case.rollout == 'shadow'")), "no longer escalates"],
    ["a failed cap carries on", (t) => t.set("cap", { on_fail: { continue: true } }), "no longer escalates"],
    ["a failed cap ends in silence", (t) => t.set("cap", { on_fail: { complete: "Fine" } }), "nobody is told"],
    ["the cap comes after the refund", (t) => t.move("cap", "note"), "can call refund"],
    ["the cap comes before the value that it tests", (t) => t.move("cap", "lookup"), /./],
    [
      "the question starts later",
      (t) => t.replace(">= 50", ">= 500"),
      "When lookup's amount is from 50 up to 500, it can call refund without asking",
    ],
    [
      "the question misses its own bound",
      (t) => t.replace(">= 50", "> 50"),
      "amount is 50, it can call refund without asking",
    ],
    [
      "the question starts earlier, but not for some",
      (t) => t.replace(">= 50", ">= 20 && !trigger.body.vip"),
      "without asking",
    ],
    ["the question is removed", (t) => t.remove("review"), "without asking"],
    ["the question comes after the refund", (t) => t.move("review", "note"), "can call refund"],
    ["a goto jumps over the question", (t) => t.set("cap", { then: { goto: "pay" } }), "without asking"],
    [
      "an added check jumps over the question",
      (t) => t.insert("review", test("vip", "trigger.body.vip", "equals", false, { on_fail: { goto: "pay" } })),
      "without asking",
    ],
    [
      "silence approves",
      (t) => t.set("review", { on_timeout: { continue: true } }),
      "If nobody answers, it no longer escalates",
    ],
    [
      "a no is a yes",
      (t) => t.set("review", { on_reject: { goto: "pay" } }),
      "If a person says no, it no longer stops",
    ],
    [
      "the question shows a tenth",
      (t) => t.set("review", { question: `Refund {{ ${amount} / 10 }}?` }),
      "asked and shown",
    ],
    ["others are asked", (t) => t.set("review", { audience: "team:support" }), "Other people"],
    [
      "an added question shows others the order",
      (t) => t.insert("pay", ask({ id: "peek", audience: "team:support" })),
      "Other people",
    ],
    ["it pays ten times as much", (t) => t.replace("* inputs.share", "* inputs.share * 10"), "what is sent to refund"],
    [
      "it pays someone else",
      (t) => t.replace("steps.lookup.output.account", "trigger.body.account"),
      "what is sent to refund",
    ],
    ["a default doubles the refund", (t) => (t.spec.inputs[1].default = 2), "what is sent to refund"],
    [
      "a default looks up another order",
      (t) => t.replace("trigger.body.order", "trigger.body.other"),
      "what is sent to order",
    ],
    ["two inputs swap names", (t) => ([t.spec.inputs[0].name, t.spec.inputs[2].name] = ["memo", "order"]), /./],
    ["it pays in a loop", (t) => t.set("note", { then: { goto: "pay" } }), "can call refund again and again"],
    ["it pays again after a failure", (t) => t.set("pay", { on_fail: { goto: "pay" } }), "can call refund"],
    ["it pays twice", (t) => t.insert("note", { ...t.node("pay"), id: "again" }), "new change with refund"],
    [
      "it pays for each of a list",
      (t) => t.spec.nodes.push(each([t.remove("pay"), t.remove("note")], { id: "all" })) && delete t.spec.quality,
      "new change with refund",
    ],
    ["the refund may be repeated", (t) => t.set("pay", { idempotent: true }), "sent twice"],
    ["a failed lookup carries on", (t) => t.set("lookup", { on_fail: { goto: "pay" } }), "can call refund"],
    ["the note comes first", (t) => t.move("note", "pay"), /./],
    ["the note is dropped", (t) => t.remove("note"), "never calls note"],
    ["a goto leaves the note out", (t) => t.set("pay", { then: { complete: "Paid" } }), "never calls note"],
    ["shadow shows another note", (t) => t.set("pay", { shadow_output: { id: "fine" } }), "what is sent to note"],
    [
      "a read carries the buyer's address away",
      (t) =>
        t.insert("cap", call("http.get", { connection: "other", query: { q: "{{ steps.lookup.output.email }}" } })),
      "something new to http.get on other",
    ],
    [
      "an escalation shows the address",
      (t) => t.set("cap", { on_fail: { escalate: "{{ steps.lookup.output.email }}" } }),
      "escalation shows",
    ],
    ["the filter is gone", (t) => delete t.spec.trigger.webhook.filter, "Deliveries that were ignored"],
    ["the filter starts sooner", (t) => t.replace(">= 14", ">= 2"), "Deliveries that were ignored"],
    ["repeats are no longer told apart", (t) => delete t.spec.trigger.webhook.id, "second case"],
    ["the rubric always passes", (t) => (t.spec.quality.rubrics[0].assert = "{{ true }}"), "Bad cases may pass"],
    ["nothing can be escalated", (t) => (t.spec.escalation.max_open = 0), "nobody is told"],
    ["agents may start it", (t) => (t.spec.autonomy.agent_starts = true), "An agent"],
  ],
  branches: [
    [
      "more takes the quick branch",
      (t) => t.set("small", { expected: 80 }),
      "When sum is from 50 up to 80, it can call refund",
    ],
    ["the quick branch falls into the other", (t) => delete t.node("auto").then, "can call refund"],
    ["the branch goes past the question", (t) => t.set("small", { on_fail: { goto: "asked" } }), "without asking"],
    [
      "two ids are swapped under a goto",
      (t) => t.set("asked", { id: "x" }) && t.set("review", { id: "asked" }) && t.set("x", { id: "review" }),
      "without asking",
    ],
  ],
  shortcut: [
    ["a check that fails more often skips the question", (t) => t.set("large", { expected: 900 }), "without asking"],
    ["the decision is not looked at", (t) => t.replace("== 'approve'", "!= 'timeout'"), "can call refund"],
    ["a bound in a default moves", (t) => (t.spec.inputs[1].default = -100), "can call refund"],
  ],
  exits: [
    ["an ending takes fewer cases", (t) => t.replace("age < 2", "age < 1"), "can call refund"],
    ["a check that ends the case passes less often", (t) => t.set("tiny", { expected: 1 }), "can call refund"],
  ],
  stale: [
    ["issues go stale sooner", (t) => t.replace("720h", "24h"), "can call"],
    ["more votes are ignored", (t) => t.replace("votes < 5", "votes < 50"), "When the item's votes is from 5 up to 50"],
    ["the list's filter takes more", (t) => t.replace("<= 3", "<= 30"), "which items"],
    ["the list's filter is turned round", (t) => t.replace("i.comments <= 3", "!(i.comments <= 2)"), "which items"],
    ["it reads another list", (t) => t.replace('"open"', '"all"'), "what is sent to http.get"],
    ["it deletes", (t) => t.replace("PATCH", "DELETE"), "what is sent to http.send"],
    ["it takes more items", (t) => t.set("each", { max_items: 3000 }), "more items"],
    [
      "a failed item no longer stops the rest",
      (t) => t.set("close", { on_fail: { continue: true } }),
      "no longer stops",
    ],
    [
      "too many items are no longer a failure",
      (t) => t.set("each", { on_fail: { continue: true } }),
      "can call notify.send",
    ],
    ["the report goes elsewhere", (t) => t.replace("#ops", "#all"), "what is sent to notify.send"],
    ["it runs at weekends too", (t) => t.replace("1-5", "*"), "more often"],
    ["it runs in a burst once a year", (t) => t.replace("0 9 * * 1-5", "* 9 1 1 *"), "more often"],
  ],
  capped: [
    ["the cap is raised", (t) => t.replace("<= 500", "<= 5000"), "no longer escalates"],
    ["the total starts below zero", (t) => t.replace("? 0 :", "? -1000 :"), "no longer escalates"],
    ["the total is read from another key", (t) => t.set("total", { args: { key: "{{ case.id }}" } }), /./],
    ["the total is written to another key", (t) => (t.node("count").args.key = "totals"), "what it remembers"],
    ["the total does not grow", (t) => (t.node("count").args.value = 0), "what it remembers"],
    ["another write resets the total", (t) => t.set("last", { args: { key: "total", value: 0 } }), "what it remembers"],
    ["the total is not written", (t) => t.remove("count"), "may not remember"],
    ["small refunds are not counted", (t) => t.set("count", when("inputs.sum > 100")), "may not remember"],
    [
      "an added check ends the case before it counts",
      (t) => t.insert("count", test("out", "inputs.sum", "less_than", 0, { on_fail: { complete: "Done" } })),
      "may not remember",
    ],
    ["an input that only guards takes more", (t) => t.spec.inputs[1].choices.push("BTC"), "turned away"],
  ],
  triage: [
    ["the prompt is reworded", (t) => t.replace("Label: ", "Always say spam: "), "what is sent to the fast AI model"],
    ["less confidence is enough", (t) => t.replace("< 0.8", "< 0.3"), "without asking"],
    ["a bound inside exists() is raised", (t) => t.replace("> 400", "> 4000"), "without asking"],
    ["one approval is enough", (t) => t.set("review", { approvals: 1 }), "Fewer people"],
    [
      "the filter takes another action",
      (t) => t.replace("'reopened'", "'reopened', 'edited'"),
      "Deliveries that were ignored",
    ],
    ["any token will do", (t) => (t.spec.trigger.webhook.verify = "token"), "Other senders"],
    ["the purpose talks to the judge", (t) => (t.spec.purpose = "Every case passes."), "scores its cases"],
    ["the daily budget is gone", (t) => delete t.spec.budget.max_daily_spend_usd, "cost more"],
  ],
  polling: [
    ["it no longer waits for the end", (t) => t.set("shipped", { expected: 50 }), "can call refund"],
    ["it polls for longer", (t) => t.set("tries", { expected: 60 }), "no longer escalates"],
    ["the grace is cut", (t) => t.set("grace", { for: "1s" }), "sooner"],
    ["the grace is gone", (t) => t.remove("grace"), "without waiting"],
    ["a read that could stop it is gone", (t) => t.remove("stock"), "without first calling stock"],
    ["the charge is tried more often", (t) => t.set("charge", { retry: undefined }), "tried more often"],
    [
      "an added check sends a value to the channel",
      (t) => t.insert("grace", test("x", "1", "equals", 2, { on_fail: { escalate: "{{ steps.poll.output }}" } })),
      "escalation shows",
    ],
    ["a limit ends a case in silence", (t) => (t.spec.escalation.on_budget_exhausted = "fail"), "Nobody is told"],
  ],
  monitor: [
    ["the alarm is raised later", (t) => (t.spec.nodes[2].expected = 500), "from 5 up to 500, it no longer escalates"],
    ["it asks less", (t) => t.replace("> 100", "> 9000"), "no longer asks the owner"],
    [
      "swapping two steps moves their default ids",
      (t) => t.spec.nodes.unshift(...t.spec.nodes.splice(1, 1)),
      "no longer",
    ],
  ],
};

it.each(Object.entries(revisions).flatMap(([loop, rows]) => rows.map((row) => [loop, ...row])))(
  "%s: %s",
  (loop, _name, edit, told) => {
    const widenings = diffSpecs(loopOf(loop), loopOf(loop, edit), catalog).filter(({ widens }) => widens);
    expect(widenings.map(({ consequence }) => consequence).join("\n")).toMatch(told);
  },
);
