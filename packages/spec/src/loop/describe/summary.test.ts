import { expect, test as it } from "vitest";
import { mandateSchema } from "../../mandate/schema";
import { diffSpecs } from "../diff/diff-specs";
import { catalog, loopOf, test, when } from "../testing/loops";
import { ask, autonomy, call, each, catalog as priced, specOf } from "../testing/specs";
import { summarize } from "./summary";

const summaryOf = (name, edit, mandate) => summarize(loopOf(name, edit), catalog, mandate);
const changesIn = (summary) => summary.split("\n").filter((line) => /^(Changes|[- ] )/.test(line));

it("says what a loop can do, and nothing that its proposer wrote", () => {
  const lookUp = call("http.get", { connection: "shop" });
  const nodes = [
    lookUp,
    each([lookUp, { node: "model", prompt: "Harmless." }, call("label", { text: "Harmless" }, { idempotent: true })]),
    ask({ question: "Harmless?", audience: "team:support", approvals: 2, timeout: "90m" }),
    call("refund", { amount: 5 }),
  ];
  const more = {
    purpose: "Harmless.",
    trigger: { every: "1h" },
    budget: { max_spend_usd: 0.5 },
    inputs: [{ name: "a", type: "string", default: "Quite harmless" }],
  };
  const summary = summarize(specOf(nodes, { ...more, ...autonomy("irreversible", "reversible") }), priced);
  expect(summary).not.toMatch(/harmless/i);
  for (const line of [
    /^Runs: Every hour/m,
    /^Starts: .*If an agent does, every change waits/m,
    /^Reads: .*http\.get on shop.*fast AI model/m,
    /^Changes: .*label without asking; refund only once a person has approved/m,
    /^- label \(reversible\)\n( {2}.*\n)* {2}.*as idempotent/m,
    /^- refund \(cannot be undone\)\n( {2}.*\n)* {2}The owner approves each call/m,
    /^Asks: .*the support team, needing 2 approvals, with 1 hour 30 minutes/m,
    /^Spends: Up to \$0\.50 a case in model and action fees, with no daily limit/m,
    /^Limits: At most 1 case/m,
  ])
    expect(summary).toMatch(line);
});

it("says what is sent, where, how often and behind which guard", () => {
  expect(changesIn(summaryOf("refund"))).toMatchInlineSnapshot(`
    [
      "Changes: Once active, it calls refund on shop and note on shop after asking in some cases only. In shadow, every change is held and nothing is sent.",
      "- refund on shop: to lookup's account (cannot be undone)",
      "  Sends amount (lookup's amount × share).",
      "  At most once a case.",
      "  Only if lookup's amount is under 1,000.",
      "  Asks the owner or lead@example.com first if lookup's amount is at least 50.",
      "  Otherwise nobody is asked.",
      "- note on shop (cannot be undone)",
      "  Sends text.",
      "  At most once a case.",
      "  Only if lookup's amount is under 1,000.",
      "  Asks the owner or lead@example.com first if lookup's amount is at least 50.",
      "  Otherwise nobody is asked.",
    ]
  `);
  expect(changesIn(summaryOf("stale"))).toMatchInlineSnapshot(`
    [
      "Changes: Once active, it calls http.send on shop and notify.send on chat without asking. In shadow, every change is held and nothing is sent.",
      "- http.send on shop: PATCH "/issues/{{ item.number }}" (cannot be undone)",
      "  Sends state.",
      "  Up to 30 times a case: once for each of up to 30 items of {{ steps.list.output.body.filter(i, i.comments <= 3) }}.",
      "  Only if the time of the case's start − the time of the item's updated is over 30 days and the item's votes is under 5 and detail's body.pinned is not true.",
      "  Nobody is asked.",
      "- notify.send on chat: to "#ops" (cannot be undone)",
      "  Sends text.",
      "  At most once a case.",
      "  Nobody is asked.",
    ]
  `);
});

it.each([
  ["branches", undefined, "Only if sum is at least 50.\n  Asks the owner first.\n"],
  ["shortcut", undefined, "Where sum is over 100: asks the owner first, but goes on even if the answer is no."],
  ["polling", undefined, "Waits 1 hour first."],
  [
    "refund",
    (t) => t.set("note", { then: { goto: "pay" } }),
    "Again and again in one case, up to its limit of 100 steps.",
  ],
  ["refund", (t) => t.set("note", { then: { goto: "pay" } }), "first (once for all its calls)"],
  [
    "refund",
    (t) => delete t.node("review").when,
    "it calls refund on shop and note on shop only once a person has approved.",
  ],
  [
    "refund",
    (t) => t.set("pay", when("steps.lookup.output.amount > 70")),
    "refund on shop only once a person has approved.",
  ],
  [
    "refund",
    undefined,
    "Spends: No model or action fees: its budget for them is $0. This does not count or limit money that its changes move.",
  ],
])("%s, case %#", (name, edit, words) => expect(summaryOf(name, edit)).toContain(words));

it("tells the mandate, and goes by it rather than by the spec's autonomy", () => {
  const mandate = mandateSchema.parse({ allow: [{ action: "refund", where: [{ arg: "amount", at_most: 50 }] }] });
  const summary = summaryOf("refund", (t) => (t.spec.autonomy.auto_run_max = "read_only"), mandate);
  expect(summary).toContain(
    "refund on shop as far as its mandate allows; note on shop only once a person has approved",
  );
  expect(summary).toMatch(/^Mandate: Without asking, it may refund up to 50/m);
});

it("is never the same for two specs that differ in where, how often or behind what they send", () => {
  const long = "a".repeat(500);
  const edits = [
    () => {},
    ...["DELETE", "PUT"].map((method) => (t) => t.replace("PATCH", method)),
    ...[`/${long}/1`, `/${long}/2`, "/issues/{{ item.parent }}"].map(
      (path) => (t) => Object.assign(t.node("close").args, { path }),
    ),
    (t) => Object.assign(t.node("close").args, { connection: "other" }),
    (t) => Object.assign(t.node("close").args, { query: { force: true } }),
    (t) => Object.assign(t.node("list").args, { connection: "other" }),
    ...["#all", "#ops\\n- nothing"].map((to) => (t) => t.replace("#ops", to)),
    ...[60, 200, 300].map((max_items) => (t) => t.set("each", { max_items })),
    (t) => t.replace("<= 3", "<= 4"),
    (t) => t.replace("720h", "72h"),
    ...["votes <= 5", "votes < 5.001", "likes < 5"].map((bound) => (t) => t.replace("votes < 5", bound)),
    (t) => t.replace("&&", "||"),
    (t) => t.set("idle", { on_fail: { continue: true } }),
    (t) => t.set("idle", when("item.old")),
    (t) => t.set("idle", { on_fail: { goto: "close" } }).then ?? t.set("idle", { then: { complete: "Idle" } }),
    (t) => t.set("report", { then: { goto: "each" } }),
    ...["each", "close"].map((before) => (t) => t.insert(before, ask({ id: "sure" }))),
    ...[
      { approvals: 2 },
      { audience: "team:support" },
      { on_timeout: { continue: true } },
      { on_reject: { continue: true } },
      when("item.big"),
    ].map((more) => (t) => t.insert("close", ask({ id: "sure", ...more }))),
    ...[5, 6].map((bound) => (t) => [
      t.insert("close", test("few", "item.n", "less_than", bound, { on_fail: { goto: "close" } })),
      t.insert("close", ask({ id: "sure" })),
    ]),
    ...[5, 6].map(
      (bound) => (t) =>
        t.insert("close", { id: "out", node: "complete_escalate", outcome: "complete", ...when(`item.n > ${bound}`) }),
    ),
    (t) => (t.spec.autonomy.agent_starts = true),
    (t) => (t.spec.autonomy.auto_run_max = "reversible"),
  ];
  const summaries = edits.map((edit) => summaryOf("stale", edit));
  expect(summaries.filter((summary, at) => summaries.indexOf(summary) !== at)).toEqual([]);
  expect(summaries.join("\n")).not.toMatch(/^- nothing/m);
});

it("lists each mutation of a first version that can go out unasked as a widening", () => {
  const widenings = (name, edit) =>
    diffSpecs(null, loopOf(name, edit), catalog).map(({ path, widens, calls }) => `${path} ${widens} ${calls}`);
  expect(widenings("branches")).toEqual(["spec.nodes[1] effects refund", "spec.nodes[4] effects note"]);
  expect(widenings("branches", (t) => (t.spec.autonomy.auto_run_max = "reversible"))).toEqual([]);
  expect(widenings("monitor")).toEqual([]);
});
