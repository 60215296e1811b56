import {
  type Criterion,
  criterionSchema,
  type GoalStart,
  goalPhases,
  goalStartSchema,
  invalid,
  type JournalEntry,
  MOST_CRITERIA,
  problemsOf,
  type Refusal,
  shorten,
} from "@loopgate/spec";
import { parse } from "yaml";
import type { GoalChange, Occasion } from "../draft";
import { openGate } from "../moves/gates";
import { end } from "../moves/phases";
import { draftGoal, type GoalName } from "../start";
import { type Item, itemsOf, type Line, type Outline, outlineOf, scalarOf, unguarded } from "./outline";

const CHECKBOX = /^\[\s?[xX✓✔]?\s?\]\s*/;
const TIER = /[[(]\s{0,3}tier[\s:_-]{0,3}([^\s\])]{1,10})\s{0,3}[\])]/gi;
const STAMP = /^(\d{4}-\d\d-\d\dT[\d:.]+Z) ([A-Z_]+): /;
// These tell where the goal stood, and are no part of its text.
const AT_A_GATE = /^blocked:\w+ gate$/;
const STANDING = ["slug", "status", "owner_session", "owner_machine", "next_wake"];

export interface StateFile {
  start: GoalStart;
  journal: (Pick<JournalEntry, "text"> & Partial<JournalEntry>)[];
  next_action: string | null;
  notes: string;
  /** The front matter's, as it was written. */
  status: string;
}

/** Reads a `state.md` as it was exported, or as a person has edited it. `slug` replaces the file's own. */
export function readStateFile(content: string, slug?: string): StateFile {
  const outline = outlineOf(content);
  const { front, parts } = outline;
  const objective = parts.goal
    .map(({ text }) => unguarded(text))
    .join("\n")
    .trim();
  if (!objective)
    throw invalid([{ path: "content", message: 'There is no objective. Put a line "Goal: …" under "## Contract".' }]);
  const parsed = goalStartSchema.safeParse({
    objective,
    slug: slug ?? (front.get("slug") || undefined),
    criteria: criteriaOf(itemsOf(parts.criteria)),
    out_of_scope: itemsOf(parts.out_of_scope).map(wholeText),
    assumptions: itemsOf(parts.assumptions).map(wholeText),
  });
  if (!parsed.success) {
    throw invalid(
      problemsOf(parsed.error).map(({ path, message }) => ({ path: "content", message: `${path}: ${message}` })),
    );
  }
  return {
    start: parsed.data,
    journal: itemsOf(parts.journal).map(entryOf),
    next_action: textOf(parts.next_action).replace(/^\\/gm, "") || null,
    notes: notesOf(outline),
    status: front.get("status")?.trim() ?? "",
  };
}

export function importGoal(file: StateFile, name: GoalName, occasion: Occasion): GoalChange {
  const draft = draftGoal(file.start, name, occasion);
  draft.goal.journal = file.journal.map((entry) => ({ at: draft.at, iteration: 0, phase: "ORIENT", ...entry }));
  draft.goal.next_action = file.next_action;
  draft.goal.notes = file.notes;
  const [blocked, why] = /^blocked\b[\s:]*(.*)/is.exec(file.status) ?? [];
  if (file.status.toLowerCase() === "done") end(draft, "DONE", "It was imported as done.");
  else if (blocked) {
    const question = `It was imported as blocked${why ? ` (${shorten(why, 1000)})` : ""}. May the work go on?`;
    openGate(draft, { gate: "blocker", question });
  }
  return draft.finish();
}

function textOf(lines: Line[]): string {
  return lines
    .map(({ text }) => text)
    .join("\n")
    .trim();
}

function wholeText({ text, fields }: Item): string {
  return [text, ...Array.from(fields, ([field, value]) => `- ${field}: ${value}`)].join("\n");
}

function badLine({ number }: Item, message: string): Refusal {
  return invalid([{ path: "content", message: `Line ${number}: ${message}` }]);
}

function criteriaOf(items: Item[]): Criterion[] {
  const extra = items[MOST_CRITERIA];
  if (extra) throw badLine(extra, `A goal has at most ${MOST_CRITERIA} criteria. Split it into several.`);
  const given = items.map(({ fields }) => scalarOf(fields.get("id") ?? ""));
  return items.map((item, index) => {
    let id = given[index] || `c${index + 1}`;
    // A criterion that was copied by hand brings its id along.
    while (given.some((other, at) => other === id && (at < index || !given[index]))) id += `-${index + 1}`;
    const marked = item.text.replace(CHECKBOX, "");
    const tag = [...marked.matchAll(TIER)].at(-1);
    if (tag && !/^[012]$/.test(tag[1] ?? ""))
      throw badLine(item, `${tag[0]} is no tier. Write [tier 0], [tier 1] or [tier 2].`);
    const text = tag ? marked.slice(0, tag.index).trimEnd() + marked.slice(tag.index + tag[0].length) : marked;
    const parsed = criterionSchema.safeParse({ id, text, tier: Number(tag?.[1] ?? 1), ...checkOf(item) });
    if (parsed.success) return parsed.data;
    throw badLine(
      item,
      problemsOf(parsed.error)
        .map(({ path, message }) => `${path}: ${message}`)
        .join(" "),
    );
  });
}

function checkOf(item: Item): { check?: unknown } {
  const text = item.fields.get("check");
  try {
    return text ? { check: parse(text, { logLevel: "error" }) } : {};
  } catch {
    throw badLine(item, 'Its check cannot be read. Write one such as {"command": "npm test"}.');
  }
}

function entryOf(item: Item): StateFile["journal"][number] {
  const text = wholeText(item);
  const [stamp = "", at = "", named] = STAMP.exec(text) ?? [];
  const phase = goalPhases.find((known) => known === named);
  if (!phase || Number.isNaN(Date.parse(at))) return { text };
  return { at: new Date(at).toISOString(), phase, text: text.slice(stamp.length) };
}

/** All other text, under headings, so that it can follow the last section of an export. */
function notesOf({ front, parts }: Outline): string {
  const extra = [...front].filter(
    ([key, value]) => !STANDING.includes(key) || (key === "status" && value.includes(":") && !AT_A_GATE.test(value)),
  );
  const other = textOf(parts.other);
  const loose = extra.map(([key, value]) => `${key}: ${value}`).join("\n");
  const text = [loose, other].filter(Boolean).join("\n\n");
  return text === "" || /^#{1,2} /.test(text) ? text : `## Notes\n\n${text}`;
}
