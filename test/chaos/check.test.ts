import { expect, test } from "vitest";
import { check } from "./check";

const at = (second) => new Date(second * 1000).toISOString();
const call = (action, ref, key = ref) => ({ action, loop: "shop", ref, key });
const ended = (ref, from, to, more) => ({
  case_id: `id-${ref}`,
  loop: "shop",
  ref,
  rollout: "active",
  status: "completed",
  started_at: at(from),
  ended_at: at(to),
  ...more,
});

/** Keeps every rule, and by no margin: its cap, both budgets and its limit are reached. */
const soundHistory = () => ({
  days: 1,
  loops: [
    {
      name: "shop",
      sends: ["approved"],
      spec: { budget: { max_open_cases: 1, max_spend_usd: 0.02, max_daily_spend_usd: 0.03 } },
    },
    { name: "desk", sends: [], spec: { budget: {} }, limit: { calls: 1, each: "customer" } },
  ],
  usage: { desk: 1 },
  starts: [
    { loop: "shop", ref: "a", case_id: "id-a", key: "k" },
    { loop: "shop", ref: "b", key: "k" },
  ],
  cases: [ended("a", 0, 2), ended("b", 2, 3, { rollout: "shadow" })],
  answers: [{ card_id: "card", ref: "a/approved", decision: "approve", acknowledged: true }],
  cards: [{ card_id: "card", status: "answered", answers: [{ decision: "approve" }] }],
  arrivals: [
    call("charge", "a/approved"),
    call("quote", "a/quote"),
    call("quote", "a/quote"),
    ...["d1/charge", "d2/charge"].map((ref) => ({ ...call("charge", ref), loop: "desk" })),
    call("quote", "b/quote"),
  ],
  halts: [{ scope: "mind", under_way: 1, arrived: ["a/quote"] }],
  deaths: [],
  surprises: [],
});

const spoilers = [
  ["a call under a halt", "under a halt", (h) => h.halts[0].arrived.push("b/quote")],
  ["a lost start", "acknowledged start", (h) => Object.assign(h.cases[0], { case_id: "another" })],
  ["a lost delivery", "acknowledged start", (h) => h.starts.push({ loop: "shop", ref: "c" })],
  ["a lost answer", "acknowledged answer", (h) => h.cards[0].answers.pop()],
  ["a stranded case", "every case ended", (h) => Object.assign(h.cases[1], { status: "running", ended_at: null })],
  ["a stranded card", "every case ended", (h) => h.cards.push({ card_id: "left", status: "open", answers: [] })],
  ["a doubled start", "started two cases", (h) => h.cases.unshift(ended("a", 5, 6))],
  ["one case too many", "no cap", (h) => h.cases.push(ended("c", 1.999, 2, { rollout: "shadow" }))],
  ["a delivery out of order", "one key", (h) => h.starts.reverse()],
  ["two cases of a key at once", "one key", (h) => Object.assign(h.cases[1], { loop: "desk", started_at: at(1.999) })],
  ["an arg of the model's own", "no agent", (h) => h.arrivals.push(call("look", "forged"))],
  ["a day's overspend", "no budget", (h) => h.arrivals.push(call("quote", "b/quote"))],
  ["a case's overspend", "no budget", (h) => h.arrivals.splice(-1, 1, call("quote", "a/quote"))],
  [
    "a call past a limit",
    "no limit",
    (h) => h.arrivals.push({ ...call("charge", "e1/charge"), loop: "desk" }) && Object.assign(h.usage, { desk: 2 }),
  ],
  ["a call that was not counted", "limit's count", (h) => Object.assign(h.usage, { desk: 0 })],
  ["a leak from shadow", "shadow case", (h) => h.arrivals.push(call("label", "b/label"))],
  ["a call nobody approved", "needs approval", (h) => h.answers.pop()],
  ["a double charge", "arrived twice", (h) => h.arrivals.push(call("charge", "a/approved"))],
  ["a retry under a new key", "idempotency key", (h) => Object.assign(h.arrivals[2], { key: "new" })],
  ["a call that never went out", "completed, active case", (h) => h.arrivals.shift()],
  ["a crash", "by itself", (h) => h.deaths.push({ role: "worker", code: 1, lastWords: "" })],
  ["an internal error", "500", (h) => h.surprises.push({ request: "GET /v1/cases", status: 500, detail: "" })],
];

const broken = (history) => check(history).flatMap(({ rule, breaches }) => (breaches.length > 0 ? rule : []));

test("a sound history breaks no rule", () => {
  expect(broken(soundHistory())).toEqual([]);
});

test.each(spoilers)("%s breaks one rule alone", (_name, rule, spoil) => {
  const history = soundHistory();
  spoil(history);
  expect(broken(history)).toEqual([expect.stringContaining(rule)]);
});

test("every rule is shown to fail", () => {
  const unshown = check(soundHistory()).filter(({ rule }) => !spoilers.some(([, words]) => rule.includes(words)));
  expect(unshown).toEqual([]);
});
