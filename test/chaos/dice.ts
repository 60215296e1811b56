import { createHash } from "node:crypto";

/** Seeded choices. Each `stream` has a series of its own, so that timing in one does not shift another. */
export function dice(seed, stream) {
  let rolls = 0;
  const roll = () => createHash("sha256").update(`${seed} ${stream} ${rolls++}`).digest().readUInt32BE() / 2 ** 32;
  const between = (low, high) => low + Math.floor(roll() * (high - low + 1));
  return {
    between,
    chance: (share) => roll() < share,
    pick: (items) => items[between(0, items.length - 1)],
    /** Deals every item in a shuffled order, and then again. */
    deck(items) {
      const left = [];
      return () => {
        if (left.length === 0) left.push(...items);
        return left.splice(between(0, left.length - 1), 1)[0];
      };
    },
  };
}
