import { parse } from "graphql/language/parser.js";
import type { Json } from "../../json";
import { shorten } from "../words";
import { type BuiltInDescriptor, fields, mutation, read, STATEMENT_CHARACTERS } from "./descriptor";

const args_schema = fields(
  {
    connection: {
      type: "string",
      description: "The name of an http connection that has a graphql_path. It cannot be a template.",
    },
    query: {
      type: "string",
      maxLength: STATEMENT_CHARACTERS,
      description: "A document with one operation. It cannot be a template: values go in variables.",
    },
    variables: { type: "object" },
  },
  ["connection", "query"],
);

const traits = {
  connections: ["http"],
  usesGraphqlPath: true,
  statement: { arg: "query", values: "variables", placeholder: "$name" },
} satisfies Partial<BuiltInDescriptor>;

export const graphqlQuery: BuiltInDescriptor = {
  ...traits,
  listing: {
    ...read,
    description: "Run a GraphQL query, which may hold no mutation. Gives {data}. Errors in the reply fail the step.",
    args_schema,
  },
  argProblems: ({ query }) => ({ query: documentProblem(query, ["query"]) }),
};

export const graphqlMutate: BuiltInDescriptor = {
  ...traits,
  listing: {
    ...mutation,
    description: "Run a GraphQL mutation. Gives {data}. Errors in the reply fail the step.",
    args_schema,
  },
  words: { verb: "run", args: { query: "the GraphQL ", connection: "over " } },
  argProblems: ({ query }) => ({ query: documentProblem(query, ["query", "mutation"]) }),
};

function documentProblem(text: Json | undefined, allowed: string[]): string | undefined {
  if (typeof text !== "string" || text.length > STATEMENT_CHARACTERS) return undefined;
  let operations: string[];
  try {
    operations = parse(text, { noLocation: true }).definitions.flatMap((each) =>
      "operation" in each ? [each.operation] : [],
    );
  } catch (error) {
    const { message, locations } = error as Error & { locations?: { line: number; column: number }[] };
    const [at] = locations ?? [];
    if (!at) return "This GraphQL document is nested too deeply.";
    return `This is not valid GraphQL, at line ${at.line}, column ${at.column}: ${shorten(message, 200)}`;
  }
  const refused = operations.find((operation) => !allowed.includes(operation));
  if (refused === "mutation")
    return "This document holds a mutation, and graphql.query only reads. Use graphql.mutate.";
  if (refused) return "A subscription cannot be a step. Use a query, or a webhook as the trigger.";
  return operations.length === 1 ? undefined : `This document holds ${operations.length} operations. Give exactly one.`;
}
