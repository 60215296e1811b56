import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { importGoal, readStateFile, writeStateFile } from "../index";
import { drive, refusalOf, started, tests } from "../testing/driver";

const imported = (content) => drive((name, occasion) => importGoal(readStateFile(content), name, occasion));
const frontOf = (g) => parse(writeStateFile(g.state).split("---\n")[1]);

const sample = `---
slug: parser
status: working
owner_session: s1
---

## Contract
Goal: Fix the parser
Criteria:
- [x] The tests pass [tier 1]
- [ ] It reads well [tier 0]
Out of scope:
- The lexer
Assumptions: Input is UTF-8

## Journal
- Found the fault
- Wrote a test

## Next action
Handle blank lines
`;

test("a hand-written file starts in ORIENT with all its text, and nothing checked off", () => {
  expect(imported(sample).view()).toMatchObject({
    objective: "Fix the parser",
    phase: "ORIENT",
    owner_session: null,
    criteria: [
      { text: "The tests pass", tier: 1, met: false },
      { text: "It reads well", tier: 0, met: false },
    ],
    out_of_scope: ["The lexer"],
    assumptions: ["Input is UTF-8"],
    journal: [{ text: "Found the fault" }, { text: "Wrote a test" }],
    next_action: "Handle blank lines",
    notes: "",
  });
});

test.each([
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["CR", (text) => text.replaceAll("\n", "\r")],
  ["a BOM and a blank line", (text) => `\ufeff\n${text}`],
  ["star bullets", (text) => text.replace(/^- /gm, "* ")],
  ["numbers", (text) => text.replace(/^- /gm, "1. ")],
  ["indented bullets", (text) => text.replace(/^- /gm, "\t- ")],
  ["other boxes", (text) => text.replace("[x]", "[X]").replace("- [ ]", "-[]")],
  ["other tiers", (text) => text.replace("[tier 1]", "").replace("[tier 0]", "(Tier: 0)")],
  ["other case", (text) => text.replace(/^(## .*|[A-Z][a-z ]+:)/gm, (head) => head.toUpperCase())],
  ["other levels", (text) => text.replace(/^## (.*)/gm, "### $1:")],
  ["bold labels", (text) => text.replace(/^([A-Z][a-z ]+:)/gm, "**$1**")],
  [
    "labels as headings",
    (text) => text.replace("Criteria:", "### Criteria").replace("Out of scope:", "## Out-of-scope"),
  ],
  ["blank lines and trailing spaces", (text) => text.replaceAll("\n", "  \n\n")],
  ["quotes and comments", (text) => text.replace("slug: parser", 'Slug: "parser" # short')],
  ["a journal with no bullets", (text) => text.replace(/- (Found|Wrote)/g, "$1")],
  ["sections in another order", (text) => text.replace(/(## Contract[\s\S]*)(## Next action[\s\S]*)/, "$2$1")],
])("%s reads the same", (_name, edit) => {
  expect(readStateFile(edit(sample))).toEqual(readStateFile(sample));
});

test("text that has no other place is kept as notes, through another export too", () => {
  const edited = sample
    .replace("status: working", "status: blocked: no key\nticket: 42")
    .replace("## Contract", "# Goal: parser\n\n## Contract")
    .replace("## Journal", "## Links\nGoal: not this\n```\n## Journal\n```\n\n## Journal");
  const file = readStateFile(edited);
  expect({ ...file, notes: "", status: "working" }).toEqual(readStateFile(sample));
  for (const text of ["blocked: no key", "ticket: 42", "## Links\nGoal: not this\n```\n## Journal\n```"])
    expect(file.notes).toContain(text);
  expect(readStateFile(writeStateFile(imported(edited).state)).notes).toBe(file.notes);
});

test.each([
  [sample.replace("[tier 0]", "[tier 3]"), /Line 11: \[tier 3\] is no tier/],
  [sample.replace("[tier 0]", "[tier 0]\n  - check: npm test"), /Line 11: check: Give exactly one/],
  [sample.replace("Criteria:", `Criteria:${"\n- More".repeat(50_000)}`), /Line 110: A goal has at most 100/],
  [sample.replace("Goal: Fix the parser\n", ""), /no objective/],
  [sample.replace("s1\n---", "s1"), /Line 1 opens front matter/],
  [sample.replace("slug: parser", "slug: a/b"), /slug: Use up to 80/],
])("a file that cannot be read is refused with the cause (%#)", (content, cause) => {
  expect(refusalOf(() => readStateFile(content)).message).toMatch(cause);
});

test("done and blocked are kept, as reported", () => {
  const withStatus = (status) => imported(sample.replace("status: working", `status: ${status}`)).view();
  expect(withStatus("done")).toMatchObject({ status: "done", proof: "reported" });
  expect(withStatus("blocked:no key").gate.question).toContain("no key");
});

test("the front matter has exactly the fields that apply", () => {
  const g = started();
  expect(frontOf(g)).toEqual({ slug: "parser", status: "working", owner_session: null });
  g.move({ type: "claim", session: "007", machine: "laptop" });
  const owner = { slug: "parser", owner_session: "007", owner_machine: "laptop" };
  g.checkpoint({ seconds: 60, for: "CI: #7" }, { session: "007" });
  expect(frontOf(g)).toEqual({ ...owner, status: "waiting:CI: #7", next_wake: "2026-03-02T09:01:00.000Z" });
  g.checkpoint({ seconds: 9999, for: "Monday" }, { session: "007" });
  expect(frontOf(g).next_wake).toBe("parked");
  g.move({ type: "gate", gate: "policy", question: "May I?", session: "007" });
  expect(frontOf(g)).toEqual({ ...owner, status: "blocked:policy gate" });
});

test("any text survives an export and an import", () => {
  const line = fc.constantFrom(
    ...["plain", "", "  deep", "## Journal", "# Title", "- [x] Done [tier 0]", "Criteria:", "Goal: other", "---"],
    ...["```", "\\back", "  - id: x", "1. one", "[tier 2]", "名前: 値", "**Assumptions:** none"],
  );
  const text = fc
    .array(line, { minLength: 1, maxLength: 3 })
    .map((lines) => lines.join("\n").trim())
    .filter(Boolean);
  const kept = ({ contract, journal, next_action }) => ({ contract, journal, next_action });
  fc.assert(
    fc.property(
      fc.array(text, { minLength: 6, maxLength: 6 }),
      ([objective, criterion, scope, assumption, journal, next_action]) => {
        const g = started({
          objective,
          criteria: [{ ...tests, text: criterion }],
          out_of_scope: [scope],
          assumptions: [assumption],
        });
        g.checkpoint(undefined, { journal, next_action });
        expect(kept(imported(writeStateFile(g.state)).state)).toEqual(kept(g.state));
      },
    ),
    { seed: 1, numRuns: 200 },
  );
});

test("rules and comments are notes, and no part of the contract", () => {
  const { start, notes } = readStateFile("Goal: Fix it\n\n---\nCriteria:\n- It works\n<!--\n- Later\n-->\n\n***\n");
  expect([start.objective, start.criteria.map(({ text }) => text)]).toEqual(["Fix it", ["It works"]]);
  expect(notes).toContain("- Later");
});
