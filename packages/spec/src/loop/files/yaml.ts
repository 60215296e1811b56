import { type Document, isAlias, isCollection, isMap, isNode, isScalar, isSeq, parseDocument } from "yaml";
import { stringifyJson } from "../../json";
import { quote } from "../words";
import { type LineProblem, lineAt, type Parsed, SpecFileError } from "./document";
import { type Step, settleScalar } from "./yaml-scalars";

const MOST_WARNINGS = 50;
const QUOTE_TEMPLATE = 'YAML reads a value that starts with {{ as a map. Put it in quotes: "{{ inputs.name }}".';

export function parseYaml(text: string): Parsed {
  // Duplicates are found below, where the key can be named.
  const document = parseDocument(text, {
    intAsBigInt: true,
    merge: true,
    prettyErrors: false,
    uniqueKeys: false,
    resolveKnownTags: false,
  });
  const [error] = [...document.errors, ...document.warnings];
  if (error) {
    const line = lineAt(text, error.pos[0]);
    throw new SpecFileError(line, explain(error.code, error.message, text.split("\n")[line - 1] ?? ""));
  }
  const parts = locateParts(document, text);
  try {
    const value: unknown = document.toJS();
    stringifyJson(value); // Throws if an alias leads back to itself.
    return { value, ...parts };
  } catch {
    throw new SpecFileError(1, "Its aliases repeat too much, or refer to themselves. Write the values out.");
  }
}

function explain(code: string, message: string, line: string): string {
  if (/[:-] +\{\{/.test(line)) return QUOTE_TEMPLATE;
  if (/(:|^\s*-?)\u00a0/.test(line)) return "This line has a no-break space. Replace it with an ordinary one.";
  if (code === "MULTIPLE_DOCS") return "A second YAML document starts here. Keep one spec in a file.";
  if (code === "TAB_AS_INDENT") return "YAML does not allow a tab as indentation. Use spaces.";
  const needsQuotes = /: +[*@!%`]|: .*: /.test(line);
  return `${message}. ${needsQuotes ? "Put the value in quotes." : "Check the indentation and the quotes."}`;
}

/** Also refuses what YAML accepts and reads otherwise than its author meant. */
function locateParts(document: Document, text: string): Omit<Parsed, "value"> {
  const offsets = new Map<string, number>();
  const warnings: LineProblem[] = [];
  const steps: Step[] = [];
  const startOf = (node: unknown): number => (isNode(node) ? (node.range?.[0] ?? 0) : 0);
  const refuse = (node: unknown, reason: string): never => {
    throw new SpecFileError(lineAt(text, startOf(node)), reason);
  };
  const visit = (node: unknown, path: string, start = startOf(node)): void => {
    offsets.set(path, start);
    if (isAlias(node) && !node.resolve(document)) {
      refuse(node, "YAML reads a value that starts with * as an alias, and there is no such anchor. Put it in quotes.");
    }
    if (isScalar(node) && node.type === "PLAIN" && /^(\{\{|\d)/.test(node.comment ?? "")) {
      refuse(node, "YAML reads a # after a space as a comment, which cuts this value short. Put it in quotes.");
    }
    const doubt = isScalar(node) && settleScalar(node, steps);
    if (doubt) {
      if (doubt.isFault) refuse(node, doubt.message);
      if (warnings.length < MOST_WARNINGS) {
        warnings.push({
          line: lineAt(text, start),
          path: path.slice(1),
          message: doubt.message,
        });
      }
    }
    const visitPart = (step: Step, ...part: Parameters<typeof visit>): void => {
      steps.push(step);
      visit(...part);
      steps.pop();
    };
    if (isSeq(node)) for (const [key, item] of node.items.entries()) visitPart({ key }, item, `${path}[${key}]`);
    if (!isMap(node)) return;
    const names = new Set<string>();
    for (const { key, value } of node.items) {
      if (isCollection(key)) refuse(key, QUOTE_TEMPLATE);
      const name = isScalar(key) ? (key.source ?? String(key.value)) : String(key);
      if (names.has(name)) refuse(key, `Duplicate key ${quote(name)}. Keep one of the two.`);
      names.add(name);
      // A key is text, so 01234 stays as it was typed. The merge key is a symbol.
      if (isScalar(key) && typeof key.value !== "symbol") key.value = name;
      visitPart({ key: name, map: node }, value, `${path}.${name}`, startOf(key));
    }
  };
  visit(document.contents, "");
  return { offsets, warnings };
}
