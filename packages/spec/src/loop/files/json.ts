import { type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { parseJson } from "../../json";
import { quote, shorten } from "../words";
import { lineAt, type Parsed, SpecFileError } from "./document";

const causes: Record<string, string> = {
  CommaExpected: "A comma is missing before this",
  ColonExpected: "A colon is missing after the key",
  CloseBraceExpected: "A closing } is missing",
  CloseBracketExpected: "A closing ] is missing",
  PropertyNameExpected: "A key in double quotes is missing",
  ValueExpected: "A value is missing",
  EndOfFileExpected: "There is more after the JSON ends. Keep one spec in a file",
  UnexpectedEndOfString: "A string is not closed on its line. Write a line break as \\n",
  UnexpectedEndOfComment: "A comment is not closed",
  InvalidEscapeCharacter: "A backslash starts no known escape. Write \\\\ for a backslash",
  InvalidCharacter: "A string holds a tab or another control character. Write it as an escape, such as \\t",
  InvalidSymbol: 'This is not JSON. Put keys and text in straight double quotes (")',
};

/** JSON, with comments and trailing commas allowed. */
export function parseJsonFile(source: string): Parsed {
  // No JSON string spans lines, so a line that starts with # is a comment.
  const text = source.replace(/^[ \t]*#.*/gm, (comment) => " ".repeat(comment.length));
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  const [error] = errors;
  if (error) {
    const cause = causes[printParseErrorCode(error.error)] ?? "This is not valid JSON";
    const near = shorten(text.slice(error.offset, error.offset + error.length), 40);
    throw new SpecFileError(lineAt(text, error.offset), `${cause}.${near ? ` Found: ${near}` : ""}`);
  }

  const offsets = new Map<string, number>();
  const build = (node: Node | undefined, path: string, start = node?.offset ?? 0): unknown => {
    offsets.set(path, start);
    const children = node?.children ?? [];
    if (node?.type === "array") return children.map((child, index) => build(child, `${path}[${index}]`));
    if (node?.type === "number") return parseJson(text.slice(node.offset, node.offset + node.length));
    if (node?.type !== "object") return node?.value;
    const fields = new Map<string, unknown>();
    for (const { children: [key, value] = [], offset } of children) {
      if (fields.has(key?.value)) {
        throw new SpecFileError(lineAt(text, offset), `Duplicate key ${quote(key?.value)}. Keep one of the two.`);
      }
      fields.set(key?.value, build(value, `${path}.${key?.value}`, offset));
    }
    return Object.fromEntries(fields);
  };
  return { value: build(root, ""), offsets };
}
