import {
  formatInstant,
  isJsonObject,
  type Json,
  type JsonObject,
  type ReplayedCase,
  shorten,
  stringifyJson,
} from "@loopgate/spec";
import type { Recording, ReplaySide } from "../recording/format";
import type { Differences } from "./differences";

// A report of a thousand cases is stored and sent whole, so each entry has a bounded size.
const shown = {
  differences: 50,
  mutations: 50,
  steps: 200,
  characters: 2000,
  fields: 20,
  fieldCharacters: 200,
} as const;

/** A case's entry in the report. */
export function reportOf(
  recording: Recording,
  before: ReplaySide,
  after: ReplaySide,
  { changes, needs, remarks }: Differences,
): ReplayedCase {
  const differences = [...changes, ...needs, ...remarks];
  const extra = differences.splice(shown.differences).length;
  const unchanged = needs.length === 0 ? "same" : "unrecorded";
  const abridger = new Abridger();
  return {
    case_id: recording.case.id,
    verdict: changes.length > 0 ? "different" : unchanged,
    differences: extra > 0 ? [...differences, `and ${extra} more`] : differences,
    started_at: formatInstant(recording.case.startedAt),
    inputs: abridger.object(recording.inputs),
    before: abridger.side(before),
    after: abridger.side(after),
    abridged: abridger.hasCut,
  };
}

export function abridged(value: Json): Json {
  return new Abridger().field(value);
}

class Abridger {
  hasCut = false;

  side({ status, outcome, mutations, steps }: ReplaySide): ReplaySide {
    return {
      status,
      outcome: outcome && { ...outcome, reason: this.text(outcome.reason, shown.characters) },
      mutations: this.first(mutations, shown.mutations).map(({ args, ...mutation }) => ({
        ...mutation,
        args: isJsonObject(args) ? this.object(args) : this.field(args),
      })),
      steps: this.first(steps, shown.steps),
    };
  }

  object(value: JsonObject): JsonObject {
    if (stringifyJson(value).length <= shown.characters) return value;
    const fields = this.first(Object.entries(value), shown.fields);
    return Object.fromEntries(fields.map(([name, field]) => [this.text(name), this.field(field)]));
  }

  field(value: Json): Json {
    const text = typeof value === "string" ? value : stringifyJson(value);
    return text.length <= shown.fieldCharacters ? value : this.text(text);
  }

  private text(text: string, characters: number = shown.fieldCharacters): string {
    if (text.length <= characters) return text;
    this.hasCut = true;
    return shorten(text, characters);
  }

  private first<Item>(items: Item[], count: number): Item[] {
    this.hasCut ||= items.length > count;
    return items.slice(0, count);
  }
}
