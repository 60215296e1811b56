import {
  type CardKind,
  type CardStatus,
  type CardView,
  type Decision,
  type Input,
  stringifyJson,
} from "@loopgate/spec";
import type { Command } from "commander";
import { connect } from "../account/connect";
import { type ClientOptions, clientCommand, collect, type ListOptions, listCommand, showList } from "../define";
import { readJson, readObject, readValues } from "../input";
import { findLoopId } from "../loop/find";
import { details, localTime } from "../terminal/layout";
import { show } from "../terminal/output";

interface AnswerOptions extends ClientOptions {
  note?: string;
  value?: string[];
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
    .option("--value <name=value>", "one of the card's fields; may be repeated", collect)
    .option("--args <json>", "on an action card, what to send instead: a JSON object, @file or -")
    .option("--output <json>", "with done, what the call gave back: JSON, @file or -")
    .option("--budgets <json>", "on a goal's gate, the raised budgets")
    .action(async (card_id: string, decision: Decision, options: AnswerOptions) => {
      const client = await connect(options);
      const values = options.value && readValues(options.value, (await client.call("get_card", { card_id })).fields);
      const args = await readObject("--args", options.args);
      const output = await readJson("--output", options.output);
      const budgets = await readObject("--budgets", options.budgets);
      const result = await client.call("answer_card", {
        card_id,
        decision,
        note: options.note,
        values,
        args,
        output,
        budgets,
      });
      show(options, result, (answered) => [
        answered.card.status === "open" ? "Your answer is recorded. The card needs more approvals." : "Answered.",
        answered.case && `Its case is ${answered.case.status}.`,
      ]);
    });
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
  return details({
    Card: card.card_id,
    Kind: [card.kind, card.gate, card.rollout].filter(Boolean).join(", "),
    Status: card.status,
    From: card.subject,
    Case: card.case_id,
    Question: card.question,
    Details: card.details,
    Action: card.action && `${card.action} (${card.effect})`,
    Args: card.args,
    Reason: card.reason,
    Fields: card.fields.map(describeField).join("\n"),
    Options: card.options.join(", "),
    Audience: card.audience.join(", "),
    Approvals: card.approvals > 1 ? card.approvals : null,
    Expires: localTime(card.expires_at),
    Answers: card.answers.map(({ by, decision, note }) => `${by}: ${decision}${note ? `, ${note}` : ""}`).join("\n"),
  });
}
