import { builtInActions, canonicalJson, checkSpec, diffSpecs, toProgram } from "@loopgate/spec";
import fc from "fast-check";
import { expect, test } from "vitest";
import { revisionOf } from "./testing/revisions";
import { error, Run } from "./testing/run";
import { catalog as plain } from "./testing/specs";

const catalog = {
  ...plain,
  actions: new Map([...plain.actions, ...builtInActions.map((each) => [each.action_id, each])]),
};
const numberOf = (text) =>
  [...text].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619) >>> 0, 7) >>> 8;

/**
 * Runs a case in a world that answers the same call or question in the same way. Given what the new version `met`, it
 * grants what the diff assumes: a mutation that the new version leaves out goes well, and so does the rest of an item.
 */
function play(spec, inputs, met) {
  const run = new Run(toProgram(spec), { inputs, world: { catalog } });
  const [seen, unasked, memory] = [[], [], { k: inputs.b, l: 1 }];
  const luckOf = (step, what) => {
    const key = `${what} ${seen.filter((each) => each.startsWith(what)).length}`;
    seen.push(key);
    const isGranted = met && !met.includes(key) && (step.parent !== undefined || step.effect?.endsWith("reversible"));
    return { isBad: !isGranted && numberOf(canonicalJson([inputs, key])) % 4 === 0, value: numberOf(what) % 6 };
  };
  while (run.state.wakeAt !== null) {
    const [card] = run.openCards;
    const position = card?.step ?? [...run.ready][0];
    const step = run.state.steps[position];
    const call = step && canonicalJson([step.action, step.args]);
    if (!step) run.wake();
    else if (card) {
      const { isBad, value } = luckOf(step, `card ${call}`);
      if (isBad && card.kind === "question" && value < 3) run.wake();
      else run.answer(isBad ? "reject" : "approve");
    } else if (step.action.startsWith("memory.")) {
      if (step.action === "memory.set") memory[step.args.key] = step.args.value;
      run.succeed({ value: memory[step.args.key] });
    } else {
      const isBefore = (other) =>
        other.parent === undefined || (other.parent === step.parent && other.index === step.index);
      const isAsked =
        step.card_id ||
        run.state.steps.some(
          (other) => other.output?.decision === "approve" && other.node === "wait_human" && isBefore(other),
        );
      if (step.effect !== "read_only" && !isAsked) unasked.push(call);
      const { isBad, value } = luckOf(step, call);
      if (isBad) run.begin().report({ kind: "failed", error: error("failed") });
      else run.succeed({ value });
    }
  }
  // The diff does not take a broken expression or a limit that was reached for a guard.
  const codes = [run.state.outcome.code, ...run.state.steps.map((step) => step.error?.code)];
  return { seen, unasked, isAccident: codes.some((code) => /^(expression_failed|invalid_args|max_)/.test(code)) };
}

test("if nothing is marked as widening, the new revision sends nothing unasked that the old one would not", () => {
  const counts = { marked: 0, harmless: 0, sentLess: 0 };
  const property = fc.property(fc.infiniteStream(fc.noBias(fc.nat())), (numbers) => {
    const { before, after, cases } = revisionOf(() => numbers.next().value);
    const [old, now] = [before, after].map((draft) => checkSpec(draft).spec);
    if (!old || !now || canonicalJson(old) === canonicalJson(now)) return;
    const isMarked = diffSpecs(old, now, catalog).some(({ widens }) => widens);
    counts[isMarked ? "marked" : "harmless"] += 1;
    for (const inputs of isMarked ? [] : cases) {
      const { seen, unasked } = play(now, inputs);
      const would = play(old, inputs, seen);
      if (would.isAccident) continue;
      const extra = unasked.filter(
        (call, at) =>
          unasked.slice(0, at + 1).filter((each) => each === call).length >
          would.unasked.filter((each) => each === call).length,
      );
      expect(extra, JSON.stringify({ inputs, before, after })).toEqual([]);
      if (unasked.length < would.unasked.length) counts.sentLess += 1;
    }
  });
  fc.assert(property, {
    seed: 13,
    numRuns: 700,
    endOnFailure: true,
  });
  // A diff that marked everything would pass, so enough harmless revisions must have changed what is sent.
  expect(Math.min(...Object.values(counts))).toBeGreaterThan(50);
}, 180_000);
