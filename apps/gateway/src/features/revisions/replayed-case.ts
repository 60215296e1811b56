import { type Recording, type ReplaySide, replay } from "@loopgate/engine";
import {
  type Catalog,
  isJsonObject,
  type Json,
  type JsonObject,
  type Program,
  type ReplayedCase,
  shorten,
  stringifyJson,
} from "@loopgate/spec";
import { toInstant } from "../../platform/clock";

// A report of a thousand cases is stored and sent whole, so each entry has a bounded size.
const shown = { mutations: 50, steps: 200, characters: 2000, fields: 20, fieldCharacters: 200 } as const;

/** Replays one recording, and gives its entry in the report. */
export function replayedCase(program: Program, recording: Recording, catalog: Catalog): ReplayedCase {
  const { verdict, differences, before, after } = replay(program, recording, catalog);
  const abridger = new Abridger();
  return {
    case_id: recording.case.id,
    verdict,
    differences,
    started_at: toInstant(recording.case.startedAt),
    inputs: abridger.object(recording.inputs),
    before: abridger.side(before),
    after: abridger.side(after),
    abridged: abridger.hasCut,
  };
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

  private field(value: Json): Json {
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
