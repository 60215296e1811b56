import {
  canonicalJson,
  type Json,
  MAX_PICK_ROWS,
  type PickRow,
  type ProgramNode,
  render,
  renderText,
  type Scope,
} from "@loopgate/spec";
import { argsOf } from "../case/scope";
import { StepFailure } from "../case/settle";
import type { Step } from "../case/state";
import { show } from "../case/words";
import type { Entry } from "../recording/format";
import { groupBy } from "../recording/group-by";

type Tick = NonNullable<Entry["ticks"]>[number];

export function renderRows({ pick }: ProgramNode<"wait_human">, scope: Scope): PickRow[] | undefined {
  if (!pick) return undefined;
  const items = render(pick.items, scope);
  if (!Array.isArray(items))
    throw new StepFailure("expression_failed", `pick.items must yield a list, not ${show(items)}.`);
  if (items.length > MAX_PICK_ROWS) {
    const message = `pick.items has ${items.length} items, and a card takes at most ${MAX_PICK_ROWS}. Ask about a part, as with .slice(0, ${MAX_PICK_ROWS}).`;
    throw new StepFailure("too_many_items", message);
  }
  return items.map((item, index) => ({
    label: renderText(pick.label ?? "{{ item }}", { ...scope, item, index }),
    item,
  }));
}

function rowsOf(step: Step): PickRow[] | undefined {
  return step.node === "wait_human" ? (argsOf(step).pick as PickRow[] | undefined) : undefined;
}

/** What a question's output gains if it has rows: the items at these positions, or all of them. */
export function pickedOf(step: Step, positions?: readonly number[]): { picked?: Json[] } {
  const rows = rowsOf(step);
  const ticked = positions && new Set(positions);
  return rows ? { picked: rows.filter((_row, at) => ticked?.has(at) ?? true).map(({ item }) => item) } : {};
}

export function ticksOf(step: Step): Tick[] | undefined {
  const ticked = step.memo?.picked && new Set(step.memo.picked);
  return rowsOf(step)?.map(({ item }, at) => ({ item, isPicked: ticked?.has(at) ?? true }));
}

/** The rows that an earlier answer ticks. Undefined if it says nothing of one of them. */
export function positionsPicked(step: Step, ticks: readonly Tick[] = []): number[] | undefined {
  const verdicts = groupBy(ticks, ({ item }) => canonicalJson(item));
  const known = rowsOf(step)?.map(({ item }) => verdicts.get(canonicalJson(item))?.shift());
  return known?.every(Boolean) ? known.flatMap((tick, at) => (tick?.isPicked ? at : [])) : undefined;
}

/** Undefined if the earlier answer does not carry over. One that left rows out is no yes to a question without them. */
export function pickAsBefore(step: Step, ticks: readonly Tick[] = []): { picked?: Json[] } | undefined {
  if (!rowsOf(step)) return ticks.every(({ isPicked }) => isPicked) ? {} : undefined;
  const positions = positionsPicked(step, ticks);
  return positions && pickedOf(step, positions);
}
