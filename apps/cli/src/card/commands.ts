import {
  type CardKind,
  type CardStatus,
  type CardView,
  type Decision,
  describeAnswer,
  type Input,
  type JsonObject,
  standingPicks,
  standingValues,
  stringifyJson,
} from "@loopgate/spec";
import type { Command } from "commander";
import { connect } from "../account/connect";
import { type ClientOptions, clientCommand, collect, type ListOptions, listCommand, showList } from "../define";
import { Failure } from "../failure";
import { readJson, readObject, readValues } from "../input";
import { findLoopId } from "../loop/find";
import { confirmEach, isInteractive } from "../terminal/confirm";
import { details, localTime } from "../terminal/layout";
import { oneLine, show } from "../terminal/output";

interface AnswerOptions extends ClientOptions {
  note?: string;
  revision?: string;
  value?: string[];
  untick?: string;
  args?: string;
  output?: string;
  budgets?: string;
}

export function addCardCommands(program: Command): void {
  const card = program.command("card").description("See and answer what waits for a person");

  listCommand(card, "list", "List cards, newest first", ["card list", "card list --status any --kind escalation"])
    .option("--status <status>", "open, answered, expired, withdrawn or any", "open")
    .option("--kind <kind>", "question, action, uncertain, escalation or gate")
    .option("--loop <loop>", "only this loop's")
    .action(async (options: ListOptions & { status: CardStatus | "any"; kind?: CardKind; loop?: string }) => {
      const loop_id = await findLoopId(await connect(options), options.loop);
      const status = options.status === "any" ? undefined : options.status;
      await showList("list_cards", { status, kind: options.kind, loop_id }, options, {
        id: (listed) => listed.card_id,
        kind: (listed) => listed.kind,
        status: (listed) => listed.status,
        from: (listed) => listed.subject,
        expires: (listed) => localTime(listed.expires_at),
        question: (listed) => listed.question,
      });
    });

  clientCommand(card, "show <card>", "Show a card whole").action(async (card_id: string, options: ClientOptions) =>
    show(options, await (await connect(options)).call("get_card", { card_id }), describeCard),
  );

  clientCommand(card, "answer <card> <decision>", "Answer a card with one of its options", [
    'card answer $CARD approve --value amount=40 --note "Half of it"',
    "card answer $CARD reject",
  ])
    .option("--note <text>", "why")
    .option("--revision <number>", "the revision that `card show` gave: refused if the values have changed since")
    .option("--value <name=value>", "one of the card's fields, or name= to empty it; may be repeated", collect)
    .option("--untick <rows>", "rows of a batch to leave out, by the numbers that `card show` gives, as in 2,5")
    .option("--args <json>", "on an action card, what to send instead: a JSON object, @file or -")
    .option("--output <json>", "with done, what the call gave back: JSON, @file or -")
    .option("--budgets <json>", "on a goal's gate, the raised budgets")
    .action(async (card_id: string, decision: Decision, options: AnswerOptions) => {
      const client = await connect(options);
      const current = await client.call("get_card", { card_id });
      const revision = await revisionSeen(current, decision, options.revision);
      const values = options.value && fieldValues(options.value, current.fields);
      const args = await readObject("--args", options.args);
      const output = await readJson("--output", options.output);
      const budgets = await readObject("--budgets", options.budgets);
      const result = await client.call("answer_card", {
        card_id,
        decision,
        revision,
        note: options.note,
        values,
        picked: picksLeft(current, options.untick),
        args,
        output,
        budgets,
      });
      show(options, result, (answered) => [
        describeAnswer(answered.card, decision).replace(/\.?$/, "."),
        decision === "approve" && current.fields.length > 0 && details({ Values: standingValues(answered.card) }),
        answered.case && `Its case is ${answered.case.status}.`,
      ]);
    });
}

/** Without `--revision`, someone at a terminal is shown the values that another approver has put in. */
async function revisionSeen(card: CardView, decision: Decision, given: string | undefined): Promise<number> {
  if (given !== undefined) {
    if (/^\d+$/.test(given)) return Number(given);
    throw new Failure(`--revision takes the number that \`loopgate card show\` prints, not "${given}".`, "usage");
  }
  if (card.revision > 1 && card.can_answer && decision === "approve" && isInteractive()) {
    const values = `the values to ${stringifyJson(standingValues(card))}`;
    const ticks = `the ticks or ${values}:\n${describeRows(card)}\n`;
    const question = `An approver has changed ${card.pick ? ticks : `${values}. `}Go on?`;
    if (!(await confirmEach([question]))) throw new Failure("The card was not answered.");
  }
  return card.revision;
}

/** Rows that an earlier approver unticked stay so. */
function picksLeft(card: CardView, untick: string | undefined): number[] | undefined {
  const numbers = untick?.split(",").map((part) => (/^ *\d+ *$/.test(part) ? Number(part) : Number.NaN)) ?? [];
  if (numbers.every((number) => card.pick?.[number])) return standingPicks(card)?.filter((at) => !numbers.includes(at));
  const rows = card.pick?.length ? `rows 0 to ${card.pick.length - 1}` : "no rows";
  throw new Failure(`--untick cannot take "${untick}". This card has ${rows}.`, "usage");
}

function describeRows(card: CardView): string | undefined {
  const ticked = new Set(standingPicks(card));
  return card.pick?.map(({ label }, at) => `[${ticked.has(at) ? "x" : " "}] ${at} ${oneLine(label)}`).join("\n");
}

/** Nothing after the sign is an empty text for a field that takes text, and no value for any other. */
function fieldValues(pairs: string[], fields: Input[]): JsonObject {
  const takesText = (name: string): boolean =>
    fields.some((field) => field.name === name && field.type === "string" && !field.choices);
  const given = Object.entries(readValues(pairs, fields));
  return Object.fromEntries(given.map(([name, value]) => [name, value === "" && !takesText(name) ? null : value]));
}

function describeField({ name, type, required, choices, default: fallback, description }: Input): string {
  const facts = [
    choices?.map((choice) => stringifyJson(choice)).join(" or ") ?? type,
    required && "required",
    fallback !== undefined && `default ${stringifyJson(fallback)}`,
  ];
  return `${name} (${facts.filter(Boolean).join(", ")})${description ? `: ${description}` : ""}`;
}

function describeCard(card: CardView): string {
  const { diff, ...others } = card.gate === "review" ? (card.details as Record<string, unknown>) : {};
  return details({
    Card: card.card_id,
    Kind: [card.kind, card.gate, card.rollout].filter(Boolean).join(", "),
    Status: card.status,
    Revision: card.revision,
    From: card.subject,
    Case: card.case_id,
    Question: card.question,
    Details: diff ? others : card.details,
    Diff: diff,
    Action: card.action && `${card.action} (${card.effect})`,
    Args: card.args,
    Reason: card.reason,
    Fields: card.fields.map(describeField).join("\n"),
    Values: card.fields.length > 0 ? standingValues(card) : null,
    Rows: describeRows(card),
    Options: card.options.join(", "),
    Audience: card.audience.join(", "),
    Approvals: card.approvals > 1 ? card.approvals : null,
    Expires: localTime(card.expires_at),
    Answers: card.answers
      .map(({ by, decision, voided, note }) => `${by}: ${decision}${voided ? " (void)" : ""}${note ? `, ${note}` : ""}`)
      .join("\n"),
  });
}
