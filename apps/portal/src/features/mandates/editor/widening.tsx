import { describeAllowance, describeCondition, describeLimit, type Mandate } from "@loopgate/spec";
import type { ReactNode } from "react";
import { Notice } from "../../../ui/notice";
import { wordsOf } from "../words";

/** A widening keeps every allowance, condition and limit in its place, and may add an allowance. */
function differences(before: Mandate, after: Mandate): { is: string; was?: string | undefined }[] {
  const pairs = after.allow.flatMap((allowance, index) => {
    const { where = [], limits = [] } = allowance;
    const old = before.allow[index];
    if (!old) return { is: `It may ${describeAllowance(allowance)}` };
    return [
      ...where.map((one, at) => ({ is: describeCondition(one), was: describeCondition(old.where?.[at] ?? one) })),
      ...limits.map((one, at) => ({
        is: `at most ${describeLimit(one)}`,
        was: `at most ${describeLimit(old.limits?.[at] ?? one)}`,
      })),
    ];
  });
  const [terms, oldTerms] = [wordsOf(after)[1], wordsOf({ ...before, allow: after.allow })[1]];
  return [
    ...pairs.filter((pair) => !("was" in pair) || pair.is !== pair.was),
    ...(terms === oldTerms ? [] : [{ is: terms }]),
  ];
}

interface WideningProps {
  before: Mandate;
  /** Undefined if no widening would cover the call. */
  after: Mandate | undefined;
  isFirst: boolean;
}

export function WideningNotice({ before, after, isFirst }: WideningProps): ReactNode {
  if (!after) {
    return (
      <Notice tone="warn" title="No small change would cover that call">
        It lacks a value that a limit counts, or could be read in two ways. This is the mandate as it stands.
      </Notice>
    );
  }
  const changes = differences(before, after);
  if (changes.length === 0) {
    return (
      <Notice title="The mandate's terms cover that call already">
        If the card asked because the action has changed, saving the mandate again accepts the action as it is now.
      </Notice>
    );
  }
  return (
    <Notice tone="accent" title="Widened just enough to cover that call">
      <ul aria-label="What would change" className="my-1 grid gap-1">
        {changes.map(({ is, was }) => (
          <li key={is + was}>
            <span className="font-medium">{is}</span>
            {was && <span className="block text-muted">Before: {was}</span>}
          </li>
        ))}
      </ul>
      {isFirst && "It is this loop's first mandate, so every change that it does not cover will ask. "}
      Nothing changes until you save.
    </Notice>
  );
}
