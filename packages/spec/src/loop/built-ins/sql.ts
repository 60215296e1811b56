import { type BuiltInDescriptor, fields, mutation, read, STATEMENT_CHARACTERS } from "./descriptor";

const args_schema = fields(
  {
    connection: { type: "string", description: "The name of a postgres connection. It cannot be a template." },
    sql: {
      type: "string",
      minLength: 1,
      maxLength: STATEMENT_CHARACTERS,
      description: "One statement. It cannot be a template: values go in params.",
    },
    params: {
      type: "array",
      maxItems: 1000,
      description: "For $1, $2 and so on. A list of plain values is an array; an object, or a list with any, is JSON.",
    },
  },
  ["connection", "sql"],
);

const traits = {
  connections: ["postgres"],
  statement: { arg: "sql", values: "params", placeholder: "$1, $2 and so on" },
} satisfies Partial<BuiltInDescriptor>;

export const sqlQuery: BuiltInDescriptor = {
  ...traits,
  listing: {
    ...read,
    description:
      "Read from PostgreSQL, in a read-only transaction. Gives {rows}: at most 10,000 objects, by column name. " +
      "Numbers are numbers, and dates and times are ISO 8601 text.",
    args_schema,
  },
};

export const sqlExecute: BuiltInDescriptor = {
  ...traits,
  listing: {
    ...mutation,
    description:
      "Change data in PostgreSQL. Gives {rows, count}: what RETURNING gives, and how many rows were touched.",
    args_schema,
  },
  words: { verb: "run", args: { sql: "the SQL ", connection: "over " } },
};
