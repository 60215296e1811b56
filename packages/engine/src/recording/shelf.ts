import type { Entry, Subject } from "./format";
import { groupBy } from "./group-by";

/** One way for an entry to match a step: equal keys, and `allows` if there is one. */
interface Rule {
  key(subject: Subject): string;
  allows?(entry: Entry, wanted: Subject): boolean;
}

const byContent: Rule = { key: ({ node, content }) => `${node} ${content}` };
const byItemAndContent: Rule = { key: ({ node, item, content }) => `${node} ${item} ${content}` };
/** An id alone never matches across the items of a `for_each`: what holds for one item says nothing of another. */
const byItemAndId: Rule = { key: ({ node, item, id }) => `${node} ${item} ${id}` };

const mayBeOneQuestion = (entry: Entry, wanted: Subject): boolean =>
  entry.id === wanted.id || !entry.ownId || !wanted.ownId;

// Best first.
const callRules = [byItemAndContent, byContent];
const modelRules = [...callRules, byItemAndId];
const questionRules: Rule[] = [
  { ...byItemAndContent, allows: mayBeOneQuestion },
  { ...byItemAndId, allows: (entry, wanted) => entry.ownId && wanted.ownId },
  { ...byContent, allows: mayBeOneQuestion },
];

/** Recorded entries, to be used up in order and matched by content. */
export class Shelf {
  private readonly left: Set<Entry>;
  private readonly indexes = new Map<Rule["key"], Map<string, Entry[]>>();

  constructor(entries: readonly Entry[]) {
    this.left = new Set(entries);
  }

  get isEmpty(): boolean {
    return this.left.size === 0;
  }

  find(wanted: Subject): Entry | undefined {
    const rules = wanted.node === "wait_human" ? questionRules : wanted.node === "model" ? modelRules : callRules;
    for (const { key, allows } of rules) {
      const like = this.indexFor(key).get(key(wanted)) ?? [];
      while (like[0] && !this.left.has(like[0])) like.shift();
      const entry = like.find((each) => this.left.has(each) && (allows?.(each, wanted) ?? true));
      if (entry) return entry;
    }
    return undefined;
  }

  useUp(entry: Entry): void {
    this.left.delete(entry);
  }

  private indexFor(key: Rule["key"]): Map<string, Entry[]> {
    let index = this.indexes.get(key);
    if (!index) {
      index = groupBy(this.left, key);
      this.indexes.set(key, index);
    }
    return index;
  }
}
