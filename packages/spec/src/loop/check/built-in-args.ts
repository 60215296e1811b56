import type { JsonObject } from "../../json";
import { actionTraitsOf } from "../built-ins/index";
import { hasTemplate } from "../templates/syntax";
import { quote } from "../words";
import type { Checking } from "./draft";
import type { Path } from "./report";

/** What a built-in asks of its args beyond their schema. */
export function checkBuiltInArgs(action: string, args: JsonObject, path: Path, { catalog, report }: Checking): void {
  const { statement, argProblems, usesGraphqlPath } = actionTraitsOf(action);
  const isTemplate = (arg: string): boolean => typeof args[arg] === "string" && hasTemplate(args[arg]);
  if (statement && isTemplate(statement.arg)) {
    const wayOut = `Give the values in ${statement.values}, and refer to them as ${statement.placeholder}.`;
    report.error(
      [...path, statement.arg],
      `This cannot be a template, since the owner approves it in advance. ${wayOut}`,
    );
  }
  for (const [arg, problem] of Object.entries(argProblems?.(args) ?? {})) {
    if (problem && !isTemplate(arg)) report.error([...path, arg], problem);
  }
  if (usesGraphqlPath && catalog?.connections.get(String(args.connection))?.graphqlPath === null) {
    const wayOut = 'Ask an admin to set it, such as to "/graphql".';
    report.error([...path, "connection"], `The connection ${quote(args.connection)} has no graphql_path. ${wayOut}`);
  }
}
