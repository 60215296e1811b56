import { canonicalJson, countOf, isJsonNumber, isJsonObject, type Json, type ProgramNode } from "@loopgate/spec";
import { show } from "../../case/words";
import type { Entry, Recording } from "../../recording/format";
import { gapOf, valuesAtBound } from "./bounds";
import { type Fact, factsBehind, labelOf, withFact } from "./facts";
import { examplesOf } from "./pattern-examples";
import type { Sighting, Trials, Watched } from "./trials";

const MAX_MEMBERS = 6;

/** One thing that a probe changes in a recorded case. */
export interface Move {
  path: string;
  before: Json;
  after: Json;
  /** Follows "With". */
  words: string;
  recording: Recording;
}

type Value = Json | undefined;

function membersOf(value: Value): Json[] {
  return Array.isArray(value) ? value : isJsonObject(value) ? Object.keys(value) : [];
}

/** What a case's comparisons held, as canonical JSON. A list's members that the other revision lacks matter most. */
export function membersSeen({ sightings }: Watched): Set<string> {
  return new Set(sightings.flatMap(({ left, right }) => [left, right].flatMap(membersOf).map(canonicalJson)));
}

/** For each fact that may decide a comparison, the moves that take it to the bound and to either side of it. */
export function* movesFor(trials: Trials, watched: Watched, sighting: Sighting, known: Set<string>): Generator<Move[]> {
  const { site, node, left, right } = sighting;
  const gap = gapOf(sighting);
  const sides = [
    { template: site.left, own: left, other: right },
    { template: site.right, own: right, other: left },
  ];
  for (const { template, own, other } of sides) {
    for (const fact of factsBehind(watched, template, node, own)) {
      const gapWith = (value: Json): number =>
        gapOf(trials.sightAgain(watched, withFact(watched.recording, fact, value), sighting));
      const atBound = Number.isNaN(gap) ? [] : valuesAtBound(fact.value, gap, gapWith);
      const wanted = site.isPattern ? textsFor(own, other) : valuesLike(fact.value, own, other, known);
      const values = atBound.length > 0 ? atBound : wanted.flatMap((value) => fitted(fact.value, own, value));
      yield values.filter((value) => value !== fact.value).map((value) => moveOf(watched, fact, value));
    }
  }
}

/** Values that equal, hold or just miss the other side. */
function valuesLike(now: Value, own: Value, other: Value, known: Set<string>): Json[] {
  if (other === undefined) return [];
  if (typeof other === "object" && other !== null) {
    if (typeof own === "object" && own !== null) return [other];
    const isKnown = (member: Json): number => Number(known.has(canonicalJson(member)));
    const members = membersOf(other).toSorted((a, b) => isKnown(a) - isKnown(b));
    return [...members.slice(0, MAX_MEMBERS), isJsonNumber(members[0]) ? -1 : "other"];
  }
  if (Array.isArray(own) && !isJsonNumber(other)) {
    if (!Array.isArray(now)) return [other];
    const others = now.filter((member) => member !== other);
    return now.some(isJsonObject) ? [] : [others.length < now.length ? others : [...now, other]];
  }
  if (typeof other === "boolean") return [!now];
  if (typeof other === "string") return [other, `${other}x`, `x${other}`, "other"];
  // A number that the case has was tried already, and does not move this comparison.
  if (isJsonNumber(other)) return now === undefined || now === null ? [0, -1, 1].map((by) => Number(other) + by) : [];
  return [null];
}

function textsFor(own: Value, pattern: Value): Json[] {
  const text = typeof own === "string" ? own : "";
  return [...examplesOf(typeof pattern === "string" ? pattern : ""), `${text}/x`, `x ${text}`, ""];
}

/** A fact keeps its type. Where only a part of its text is compared, only that part is replaced. */
function fitted(now: Value, own: Value, wanted: Json): Json[] {
  if (typeof now === "string" && typeof wanted === "string") {
    return [typeof own === "string" && own !== "" && now.includes(own) ? now.replace(own, () => wanted) : wanted];
  }
  const isAlike = typeof now === typeof wanted && Array.isArray(now) === Array.isArray(wanted);
  return isAlike || now === undefined || now === null || wanted === null ? [wanted] : [];
}

function moveOf({ recording }: Watched, fact: Fact, after: Json): Move {
  const keys = fact.path.filter((key) => typeof key === "string" && !/^(output|body|value)$/.test(key));
  const isLong = Array.isArray(after) && show(after).length > 60;
  const words = isLong ? `${countOf(after.length, "item")} in ${keys.at(-1)}` : `${keys.at(-1)} ${show(after)}`;
  return { path: labelOf(fact), before: fact.value ?? null, after, words, recording: withFact(recording, fact, after) };
}

const mishaps = [
  { route: "on_timeout", exit: "timeout", status: "timed out" },
  { route: "on_reject", exit: "rejected", status: "rejected" },
  { route: "on_fail", exit: "failed", status: "failed" },
] as const;

/** Lets a step that went well go wrong, in each way that its node has a route for. */
export function mishapsAt({ recording, likes }: Watched, node: ProgramNode): Move[] {
  const place = likes.get(node.id)?.[0] ?? -1;
  const entry = recording.entries[place];
  if (entry?.exit !== "done") return [];
  return mishaps.flatMap(({ route, exit, status }) => {
    if (!(route in node) || (exit === "timeout" && !("timeout" in node))) return [];
    const answer = { decision: "reject", values: {}, note: null, by: ["owner"] };
    const moved: Entry = {
      ...entry,
      exit,
      output: node.node === "wait_human" ? answer : null,
      error: { code: exit, message: `${node.id} ${status}.` },
      gated: entry.gated || exit === "rejected",
      approval: undefined,
    };
    const entries = recording.entries.with(place, moved);
    const change = { path: `steps.${node.id}.status`, before: "succeeded", after: status };
    return { ...change, words: `${node.id} ${status}`, recording: { ...recording, entries } };
  });
}
