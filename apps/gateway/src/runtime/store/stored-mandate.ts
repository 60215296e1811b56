import { createHash } from "node:crypto";
import {
  type Actor,
  type Charge,
  type Mandate,
  type Meter,
  metersOf,
  parseJson,
  type Rollout,
  storableText,
} from "@loopgate/spec";
import { LRUCache } from "lru-cache";

/** The rows of `mandate_counts` that a limit goes by: the id of their counter, for each rollout. */
export type CounterIds = Record<Rollout, string>;

/** The column `mandate` of a lineage. */
export interface StoredMandate {
  /** New at each put. */
  id: string;
  terms: Mandate;
  /** The fingerprint of each action that it allows, when it was put. */
  targets: Record<string, string>;
  /** For each of its limits, in order. */
  counters: CounterIds[];
  set_by: Actor;
  set_at: string;
}

/** What a limit looks back over: one value of one counter, for so long. */
export interface Window {
  counter: string;
  value: string;
  per_ms: number;
}

/** From Prisma's row of a lineage. */
export function storedMandateOf({ mandate }: { mandate: unknown }): StoredMandate | null {
  return mandate as StoredMandate | null;
}

export function allMeters({ allow }: Mandate): Meter[] {
  return allow.flatMap(metersOf);
}

/** By what they count. */
export function countersOf(stored: StoredMandate | null): Map<string, CounterIds> {
  const meters = stored ? allMeters(stored.terms) : [];
  return new Map(meters.map(({ counter }, index) => [counter, stored?.counters[index] as CounterIds]));
}

const LONGEST_VALUE = 80;

/** The value of an `each`, short enough for an index. */
export function storedValue({ value }: Pick<Charge, "value">): string {
  if (value.length <= LONGEST_VALUE) return storableText(value);
  return `${storableText(value.slice(0, LONGEST_VALUE))}… ${createHash("sha256").update(value).digest("base64url")}`;
}

/** One object for each text, so that what is worked out from a mandate is worked out once. */
const parsed = new LRUCache<string, { stored: StoredMandate; counters: Map<string, CounterIds> }>({
  maxSize: 16_000_000,
  sizeCalculation: (_value, text) => text.length,
  memoMethod(text) {
    const stored = parseJson(text) as StoredMandate;
    return { stored, counters: countersOf(stored) };
  },
});

export function parseMandate(text: string): { stored: StoredMandate; counters: Map<string, CounterIds> } {
  return parsed.memo(text);
}
