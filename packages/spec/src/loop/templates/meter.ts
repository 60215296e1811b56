import { type CelValue, isCelList, isCelMap } from "@bufbuild/cel";
import { charge } from "../../quota";

/** One unit is about one node of an expression, evaluated once. Counting, unlike timing, is the same in a replay. */
export const COST_LIMIT = 2_000_000;
const SIZE_LIMIT = 4 * 1024 * 1024;
const CHARACTERS_PER_UNIT = 32;

/** What one rendering may still spend. */
class Meter {
  private cost = 0;
  private size = 0;
  /** Why a limit stopped the evaluation. It is kept here because `||` and `exists` swallow errors. */
  failure: string | undefined;

  reset(): void {
    this.cost = 0;
    this.size = 0;
    this.failure = undefined;
  }

  spend(units: number): void {
    charge(units);
    this.cost += units;
    if (this.cost > COST_LIMIT) this.stop("it costs too much to evaluate. Work on less data, or nest fewer loops");
  }

  /** Pays without stopping, for work that may be done outside an expression. The next `spend` stops. */
  owe(units: number): void {
    charge(units);
    this.cost += units;
  }

  spendOnText(value: unknown): void {
    if (typeof value !== "string" && !(value instanceof Uint8Array)) return;
    this.allowSize(value.length);
    this.spend(value.length / CHARACTERS_PER_UNIT);
  }

  /** Pays for a walk of the whole value, in which a list that appears twice is walked twice. */
  spendOnAll(value: CelValue): void {
    this.spend(1);
    this.spendOnText(value);
    if (isCelList(value) || isCelMap(value)) for (const inner of value.values()) this.spendOnAll(inner);
  }

  allowSize(characters: number): void {
    if (characters > SIZE_LIMIT) this.stop("it makes a value larger than 4 MiB. Pick out only what is needed");
  }

  /** Counts toward the size of everything that this rendering yields. */
  emit(characters: number): void {
    charge(2 + characters / CHARACTERS_PER_UNIT);
    this.size += characters;
    this.allowSize(this.size);
  }

  /** For a value that is made on the way: it must fit, but is no part of what the rendering yields. */
  aside<Value>(make: () => Value): Value {
    const { size } = this;
    this.size = 0;
    try {
      return make();
    } finally {
      this.size = size;
    }
  }

  private stop(failure: string): never {
    this.failure ??= failure;
    throw new Error(this.failure);
  }
}

/** Evaluation is synchronous, so one meter serves every rendering in turn. */
export const meter = /* @__PURE__ */ new Meter();
