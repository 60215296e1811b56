import { z } from "zod";
import type { Catalog } from "../loop/catalog";
import { listOf } from "../loop/words";
import { describeAllowance } from "./describe";
import { freeArgs } from "./free-args";
import type { Allowance, Mandate } from "./schema";

export const boundSchema = z.object({
  bounds: z.boolean().describe("The mandate limits every call that this change can alter."),
  text: z.string(),
});
type Bound = z.infer<typeof boundSchema>;

/** How far a mandate holds back a widening that can alter the calls of these actions. */
export function boundOf(calls: readonly string[], mandate: Mandate | null, catalog: Catalog): Bound {
  if (!mandate) return { bounds: false, text: "No mandate limits this." };
  if (calls.length === 0) return { bounds: false, text: "The mandate does not limit this." };
  const bounds = calls.map((action) => boundOfAction(action, mandate, catalog));
  const loose = bounds.filter((bound) => !bound.bounds);
  const lead =
    loose.length === 0
      ? "The mandate still holds."
      : loose.length < bounds.length
        ? "The mandate limits only part of this."
        : "The mandate does not limit this.";
  const texts = new Set([...loose, ...bounds].map(({ text }) => text));
  return { bounds: loose.length === 0, text: [lead, ...texts].join(" ") };
}

function boundOfAction(action: string, { allow, otherwise, connections }: Mandate, catalog: Catalog): Bound {
  const { effect, args_schema } = catalog.actions.get(action) ?? {};
  if (effect === "read_only") {
    const over = connections?.length ? `, over ${listOf(connections, "or")}` : "";
    return { bounds: false, text: `A read may send anything${over}.` };
  }
  const allowances = allow.filter((allowance) => allowance.action === action);
  if (allowances.length === 0) {
    return {
      bounds: true,
      text: `Every call to ${action} ${otherwise === "ask" ? "waits for the owner" : "is refused"}.`,
    };
  }
  // A call must have room in every allowance that it meets, but those that meet only an open one are free.
  const open =
    allowances.some(isOpen) &&
    !allowances.some(({ where = [], limits = [] }) => where.length === 0 && limits.length > 0);
  if (open) return { bounds: false, text: `It allows any call to ${action}, however often.` };
  const free = [...new Set(allowances.flatMap((allowance) => freeArgs(allowance, args_schema)))];
  const freedom = free.length > 0 ? ` The loop chooses ${listOf(free)}.` : "";
  return { bounds: true, text: `Unasked, it may ${allowances.map(describeAllowance).join("; or ")}.${freedom}` };
}

function isOpen({ where = [], limits = [] }: Allowance): boolean {
  return where.length + limits.length === 0;
}
