import {
  allNodes,
  formatPath,
  isJsonObject,
  type Json,
  type JsonObject,
  type ProgramNode,
  pathsRead,
  stringifyJson,
} from "@loopgate/spec";
import type { Recording } from "../../recording/format";
import { ownFields } from "../changed-nodes";
import type { Watched } from "./trials";

type Key = string | number;

const MAX_VALUES_SEARCHED = 5_000;
const MAX_FACTS = 8;

/** One value that came into a case from outside, and that a probe can therefore move. */
export interface Fact {
  /** As a template would read it: `["steps", "order", "output", "total"]`. */
  path: Key[];
  /** For a step's output: the place of its entry in the recording. */
  entry?: number;
  /** Undefined if the case lacks it. */
  value: Json | undefined;
}

export function labelOf({ path }: Fact): string {
  return formatPath(path);
}

export function withFact(recording: Recording, { path, entry }: Fact, value: Json): Recording {
  const [holder, name] = path;
  if (entry !== undefined) {
    const entries = recording.entries.map((each, place) =>
      place === entry ? { ...each, output: withValue(each.output, path.slice(3), value) } : each,
    );
    return { ...recording, entries };
  }
  const { inputs, trigger, given = [] } = recording;
  const moved = withValue({ inputs, trigger }, path, value) as Pick<Recording, "inputs" | "trigger">;
  return { ...recording, ...moved, given: holder === "inputs" ? [...given, String(name)] : given };
}

function withValue(whole: Json | undefined, [key, ...rest]: Key[], value: Json): Json {
  if (key === undefined) return value;
  const part = withValue(partAt(whole, [key]), rest, value);
  if (Array.isArray(whole) && typeof key === "number") return whole.with(key, part);
  return { ...(isJsonObject(whole) && whole), [key]: part };
}

function partAt(whole: Json | undefined, [key, ...rest]: Key[]): Json | undefined {
  if (key === undefined) return whole;
  const isThere = typeof whole === "object" && whole !== null && Object.hasOwn(whole, key);
  return isThere ? partAt((whole as JsonObject)[key], rest) : undefined;
}

/** The facts that a template's value may come from, the likeliest first. `seen` is what it yielded. */
export function factsBehind(watched: Watched, template: Json, node: ProgramNode | undefined, seen?: Json): Fact[] {
  const tracer = new Tracer(watched);
  const facts = tracer.trace(template, node).flatMap((root) => partsOf(root, tracer.words));
  const rankOf = ({ value }: Fact): number => (value === seen ? 0 : Array.isArray(value) ? 2 : 1);
  const distinct = new Map(facts.map((fact) => [`${fact.entry} ${labelOf(fact)}`, fact]));
  return [...distinct.values()].sort((a, b) => rankOf(a) - rankOf(b)).slice(0, MAX_FACTS);
}

/** The value itself, and the values within it whose names the templates mention. */
function partsOf(root: Fact, words: ReadonlySet<string>): Fact[] {
  const found = [root];
  for (const { path, entry, value } of found) {
    if (typeof value !== "object" || value === null) continue;
    const parts: [Key, Json][] = Array.isArray(value) ? [...value.entries()] : Object.entries(value);
    for (const [key, part] of parts) {
      const isRead = typeof key === "number" || (key.match(/\w+/g) ?? []).every((word) => words.has(word));
      if (isRead && found.length < MAX_VALUES_SEARCHED) found.push({ path: [...path, key], entry, value: part });
    }
  }
  return found.filter(({ value }) => !isJsonObject(value));
}

/** Follows what a template reads back through defaults, items and the steps that only work out a value. */
class Tracer {
  /** Of every template on the way. */
  readonly words = new Set<string>();
  private readonly followed = new Set<unknown>();
  private readonly nodes: ProgramNode[];

  constructor(private readonly watched: Watched) {
    this.nodes = allNodes(watched.program.nodes);
  }

  trace(template: Json, node?: ProgramNode): Fact[] {
    for (const word of stringifyJson(template).match(/\w+/g) ?? []) this.words.add(word);
    return pathsRead(template).flatMap((path): Fact[] => {
      const [name, id, field = "output"] = path;
      if (name === "item") return this.traceItem(node);
      if (name === "trigger" && id && id !== "source") return [this.factAt(path)];
      if (name === "inputs" && id) return this.traceInput(id, path);
      return name === "steps" && id && field === "output" ? this.traceOutput(id, path.slice(3)) : [];
    });
  }

  private factAt(path: Key[]): Fact {
    const { inputs, trigger } = this.watched.recording;
    return { path, value: partAt({ inputs, trigger }, path) };
  }

  /** Undefined the second time, since a `goto` can make a step depend on itself. */
  private once(subject: unknown, trace: () => Fact[]): Fact[] | undefined {
    if (this.followed.has(subject)) return undefined;
    this.followed.add(subject);
    return trace();
  }

  private traceItem(node: ProgramNode | undefined): Fact[] {
    const around = this.nodes.find((each) => each.node === "for_each" && node && each.nodes.includes(node));
    return around?.node === "for_each" ? (this.once(around.nodes, () => this.trace(around.items, around)) ?? []) : [];
  }

  /** A default's source is moved in its stead, so that each revision makes the input in its own way. */
  private traceInput(name: string, path: Key[]): Fact[] {
    const { program, recording } = this.watched;
    const input = recording.given?.includes(name) ? undefined : program.inputs.find((each) => each.name === name);
    const sources = input ? this.once(input, () => this.trace(input.default ?? null)) : [];
    return sources?.length === 0 ? [this.factAt(path)] : (sources ?? []);
  }

  private traceOutput(id: string, fields: string[]): Fact[] {
    const { likes, recording } = this.watched;
    const node = this.nodes.find((each) => each.id === id);
    // Of an answer, only the form can be moved: another decision would take another route.
    if (node?.node === "wait_human" && fields[0] !== "values") return [];
    const path = ["steps", id, "output", ...fields];
    const recorded = likes
      .get(id)
      ?.map((entry) => ({ path, entry, value: partAt(recording.entries[entry]?.output, fields) }));
    if (recorded || !node) return recorded ?? [];
    const inner = node.node === "for_each" ? node.nodes : [];
    const sources = this.once(node, () => [
      ...this.trace(ownFields(node), node),
      ...inner.flatMap((each) => this.traceOutput(each.id, [])),
    ]);
    return sources ?? [];
  }
}
