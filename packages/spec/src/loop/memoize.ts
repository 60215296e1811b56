import { LRUCache } from "lru-cache";

const MAX_KEY_CHARACTERS = 8_000_000;

/** Remembers the results for the texts used most recently. A call that throws is not remembered. */
export function memoize<T extends object | number>(max: number, compute: (text: string) => T): (text: string) => T {
  let cache: LRUCache<string, T> | undefined;
  return (text) => {
    cache ??= new LRUCache({ max, maxSize: MAX_KEY_CHARACTERS, sizeCalculation: (_value, key) => key.length + 1 });
    let result = cache.get(text);
    if (result === undefined) {
      result = compute(text);
      cache.set(text, result);
    }
    return result;
  };
}
