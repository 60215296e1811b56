import {
  type CardView,
  canonicalJson,
  type Decision,
  type Input,
  type InputOf,
  type Json,
  type JsonObject,
  standingPicks,
  standingValues,
} from "@loopgate/spec";
import { humanize } from "../../lib/format";
import { createStore, useStore } from "../../lib/store";
import { type Edits, type FormReading, isObject, readForm } from "../../lib/values";
import { type ArgsEdit, readArgs } from "./args";

/** What the reader has seen of a card and typed into it. Every way to answer sends this, and nothing else. */
export interface Draft {
  /** Another approver's change replaces it only once the reader has asked for that. */
  seen: { revision: number; values: JsonObject; picked: number[] | undefined };
  note: string;
  /** Set once the reader has changed a tick. */
  picked?: number[] | undefined;
  fields: Edits;
  /** Set while the call is being edited. */
  args?: ArgsEdit;
  output?: Json;
}

const drafts = createStore<ReadonlyMap<string, Draft>>(new Map());

export function seenOf(card: CardView): Draft["seen"] {
  return { revision: card.revision, values: standingValues(card), picked: standingPicks(card) };
}

function draftIn(all: ReadonlyMap<string, Draft>, card: CardView): Draft {
  return all.get(card.card_id) ?? { seen: seenOf(card), note: "", fields: new Map() };
}

export function useDrafts(): (card: CardView) => Draft {
  const all = useStore(drafts);
  return (card) => draftIn(all, card);
}

export function changeDraft(card: CardView, change: Partial<Draft>): void {
  drafts.set(new Map(drafts.get()).set(card.card_id, { ...draftIn(drafts.get(), card), ...change }));
}

export function dropDraft({ card_id }: CardView): void {
  drafts.set(new Map([...drafts.get()].filter(([id]) => id !== card_id)));
}

/** On a card a default is only what a field holds at first, so an emptied one does not fall back on it. Text stays text. */
export function fieldsOf({ fields }: CardView): Input[] {
  return fields.map((field) => (field.type === "string" && !field.choices ? field : { ...field, default: undefined }));
}

/** An empty field is sent as null: left out, it would keep the value that it had. */
export function readFields(card: CardView, { seen, fields }: Draft): FormReading {
  const { values, errors } = readForm(fieldsOf(card), seen.values, fields);
  return { values: { ...Object.fromEntries(card.fields.map(({ name }) => [name, null])), ...values }, errors };
}

/** The args as edited, "wrong" while something typed is, and undefined if they are as the card has them. */
export function editedArgs(card: CardView, draft: Draft): JsonObject | "wrong" | undefined {
  if (!draft.args || !isObject(card.args)) return undefined;
  const args = readArgs(card.args, draft.args);
  return !args ? "wrong" : canonicalJson(args) === canonicalJson(card.args) ? undefined : args;
}

export function picksOf({ picked, seen }: Draft): number[] | undefined {
  return picked ?? seen.picked;
}

export function isEdited(card: CardView, draft: Draft): boolean {
  if (editedArgs(card, draft) !== undefined || String(picksOf(draft)) !== String(draft.seen.picked)) return true;
  return draft.fields.size > 0 && canonicalJson(readFields(card, draft).values) !== canonicalJson(draft.seen.values);
}

export function isOutOfDate(card: CardView, { seen }: Draft): boolean {
  return card.revision > seen.revision;
}

/** Why the card cannot be approved as it stands on the screen. */
export function obstacleToApproval(card: CardView, draft: Draft): string | undefined {
  if (isOutOfDate(card, draft)) return "Its values have changed. Look at the new ones first.";
  if (editedArgs(card, draft) === "wrong") return "Correct the marked field first.";
  const [wrong] = readFields(card, draft).errors;
  return wrong && `${humanize(wrong[0])}: ${wrong[1]}`;
}

export function answerOf(card: CardView, draft: Draft, decision: Decision): InputOf<"answer_card"> {
  const answer = { card_id: card.card_id, decision, revision: card.revision, note: draft.note.trim() || undefined };
  if (decision === "done") return { ...answer, output: draft.output };
  if (decision !== "approve" && decision !== "amend") return answer;
  const args = editedArgs(card, draft);
  if (args === "wrong") throw new Error("The edits to the call are not finished.");
  const values = card.fields.length > 0 ? readFields(card, draft).values : undefined;
  return { ...answer, revision: draft.seen.revision, values, picked: picksOf(draft), args };
}
