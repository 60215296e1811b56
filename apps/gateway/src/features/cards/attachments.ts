import {
  type CardAnswer,
  checkAgainstSchema,
  checkFields,
  checkPicked,
  type Decision,
  invalid,
  type Json,
  type JsonObject,
  type ParsedInputOf,
  standingApprovals,
} from "@loopgate/spec";
import type { MindCatalog } from "../../catalog/actions/mind-catalog";
import type { Card } from "../../runtime/store/card";

type Attachments = Pick<CardAnswer, "values" | "picked" | "args" | "output">;

/** The checked values and ticks or edited args that come with an approval, or the output that comes with `done`. */
export function attachmentsOf(card: Card, input: ParsedInputOf<"answer_card">, catalog: MindCatalog): Attachments {
  if (input.output !== undefined) return givenOutput(input.decision, input.output);
  if (input.decision !== "approve") return {};
  const accepted = card.kind === "action" ? "args" : "values";
  const stray = (["values", "args", "budgets"] as const).find(
    (field) => field !== accepted && Object.keys(input[field] ?? {}).length > 0,
  );
  if (stray) throw invalid([{ path: stray, message: `This card takes ${accepted}, and no ${stray}.` }]);
  const picked = checkPicked(card.content.pick, input.picked, "picked");
  if (card.kind === "action") return editedArgs(card, input.args, catalog);
  return { ...fieldValues(card, input.values), ...(picked && { picked }) };
}

function givenOutput(decision: Decision, output: Json): Attachments {
  if (decision === "done") return { output };
  throw invalid([{ path: "output", message: "An output goes only with the decision done." }]);
}

function fieldValues({ answers, content: { fields = [] } }: Card, given: JsonObject = {}): Attachments {
  // A later approver who leaves a field alone agrees to what the earlier ones gave.
  const wanted = { ...standingApprovals({ answers }).at(-1)?.values, ...given };
  const { values, problems } = checkFields(fields, wanted, "values");
  if (problems.length > 0) throw invalid(problems);
  return { values };
}

function editedArgs({ content }: Card, args: JsonObject | undefined, catalog: MindCatalog): Attachments {
  const action = catalog.actions.get(content.action ?? "");
  if (!args || !action) return {};
  const problems = checkAgainstSchema(action.args_schema, args, "args");
  if (catalog.target(action.action_id, args).key !== catalog.target(action.action_id, content.args ?? {}).key) {
    problems.push({
      path: "args.connection",
      message: "The connection is part of the approved loop, and cannot be edited.",
    });
  }
  if (problems.length > 0) throw invalid(problems);
  return { args };
}
