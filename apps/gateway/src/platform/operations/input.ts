import { charge, costOfBytes, formatPath, invalid, limits, nearest, type Problem, storableText } from "@loopgate/spec";
import { z } from "zod";
import { describeIssue } from "./issue-words";

const PROBLEMS_SHOWN = 50;
const PATH_SHOWN = 1000;

/** A caller's input, checked and with its defaults. */
export function checkInput<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  guard(input, []);
  // An issue keeps its list of unknown keys, but not the schema that they were unknown to.
  const knownFields = new Map<string[], string[]>();
  const parsed = schema.safeParse(input, {
    error(issue) {
      if (issue.code === "unrecognized_keys" && issue.inst instanceof z.ZodObject) {
        knownFields.set(issue.keys, Object.keys(issue.inst.shape));
      }
      if (typeof issue.input === "bigint" && issue.code === "invalid_type") {
        return /number|int/.test(issue.expected)
          ? "This number is too large."
          : `Give a ${issue.expected}, not a number.`;
      }
      return describeIssue(issue);
    },
  });
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.slice(0, PROBLEMS_SHOWN).flatMap((issue) => {
    if (issue.code !== "unrecognized_keys") return problemAt(issue.path, issue.message);
    const known = knownFields.get(issue.keys) ?? [];
    return issue.keys.slice(0, PROBLEMS_SHOWN).map((key) => problemAt([...issue.path, key], unknownField(key, known)));
  });
  throw invalid(problems.slice(0, PROBLEMS_SHOWN));
}

function unknownField(key: string, known: string[]): string {
  const near = nearest(key, known);
  if (near) return `There is no such field. Did you mean "${near}"?`;
  return `There is no such field. Remove it${known.length > 0 ? `, or use one of: ${known.join(", ")}` : ""}.`;
}

function problemAt(path: readonly PropertyKey[], message: string): Problem {
  return { path: storableText(formatPath(path).slice(0, PATH_SHOWN)), message };
}

/** Refuses what Postgres cannot store, and what would overflow the stack of any code that walks it. */
function guard(value: unknown, path: PropertyKey[]): void {
  charge(typeof value === "string" ? 1 + costOfBytes(value.length) : 1);
  if (typeof value === "string") {
    guardText(value, path, "This text");
  } else if (typeof value === "number" && !Number.isFinite(value)) {
    throw invalid([problemAt(path, "This number is too large to hold. Send it as text.")]);
  } else if (typeof value === "object" && value !== null) {
    if (path.length >= limits.json_depth) {
      throw invalid([problemAt(path, `JSON may be nested at most ${limits.json_depth} deep. Flatten it.`)]);
    }
    for (const [key, inner] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
      path.push(key);
      if (typeof key === "string") guardText(key, path, "This field's name");
      guard(inner, path);
      path.pop();
    }
  }
}

function guardText(text: string, path: PropertyKey[], what: string): void {
  if (storableText(text) === text) return;
  const fault = text.includes("\0") ? "a NUL character" : "half of a surrogate pair, as when an emoji is cut";
  throw invalid([problemAt(path, `${what} holds ${fault}. Remove it.`)]);
}
