import { expect, test } from "vitest";
import { stringify } from "yaml";
import { readMandateFile } from "../../mandate/file";
import { readSpecFile, readSpecText } from "./read";

const spec = {
  purpose: "Café ☕ // not a comment",
  trigger: { cron: "*/5 * * * *" },
  nodes: [
    { node: "model", prompt: "Answer as:\n```json\n{}\n```\n" },
    { node: "wait", for: "{{ inputs.n }}" },
  ],
};
const json = JSON.stringify(spec, null, 2);
const yaml = stringify(spec);
const utf16 = (text) => Buffer.from(text, "utf16le");

test.each(
  Object.entries({
    JSON: json,
    YAML: yaml,
    "a byte order mark": `\uFEFF${json}`,
    "UTF-16": utf16(`\uFEFF${yaml}`),
    "big-endian UTF-16 with no mark": utf16(json).swap16(),
    CRLF: yaml.replaceAll("\n", "\r\n"),
    "comments and trailing commas": `// A loop\n# Kept\n${json.replace(/\n}$/, ", /* end */\n}")}`,
    "a fence amid prose": `Here it is:\n\n\`\`\`json\n${json}\n\`\`\`\nEnjoy.`,
    "fenced YAML": `\`\`\`yaml\n${yaml}\`\`\``,
    "an editor's $schema": JSON.stringify({ $schema: "spec.json", ...spec }),
  }),
)("reads %s", (_name, content) => expect(readSpecFile(Buffer.from(content)).spec).toEqual(spec));

test("an envelope gives the name and description", () => {
  expect(readSpecText(stringify({ name: "A", description: "B", spec }))).toMatchObject({
    name: "A",
    description: "B",
    spec,
  });
});

test("a path leads to its line, or to the line of what should hold it", () => {
  const bare = readSpecText("```\npurpose: x\nnodes:\n  - node: wait\n    for: 5\n```");
  expect(["spec.nodes[0].for", "spec.nodes[0].until", "spec.trigger"].map(bare.lineOf)).toEqual([5, 4, 2]);
  expect(readSpecText('{"name": "A",\n"spec": {\n"nodes": [1,\n2]}}').lineOf("spec.nodes[1]")).toBe(4);
});

test.each([
  ['{"a": 1,\n"a": 2}', 2, /Duplicate key "a"/],
  ["a: 1\nb:\n  c: 1\n  c: 2", 4, /Duplicate key "c"/],
  ['{"a": 1\n"b": 2}', 2, /comma/],
  ["{\n“a”: 1}", 2, /straight double quotes/],
  ['{"a": [1,\n2', 2, /closing/],
  ["a: 1\nwhen: {{ inputs.ok }}", 2, /in quotes/],
  ["a: 1\nquestion: {{ inputs.n }} items?", 2, /in quotes/],
  ["question: Close issue #{{ inputs.n }}?", 1, /comment/],
  ["a: 1\ncron: */5 * * * *", 2, /in quotes/],
  ["a: 1\n---\nb: 2", 2, /second YAML document/],
  ["a:\u00a0x\nb: 1", 1, /no-break space/],
  ["a: &a [*a]", 1, /aliases/],
  ["nmae: A\nspec: {}", 1, /"name"/],
  ["# nothing\n", 1, /empty/],
  [Buffer.from("a: 1\nb: caf\xe9", "latin1"), 2, /UTF-8/],
])("refuses %j with its line", (content, line, cause) => {
  expect(() => readSpecFile(Buffer.from(content))).toThrow(
    expect.objectContaining({ name: "SpecFileError", line, message: expect.stringMatching(cause) }),
  );
});

const withArgs = (action, args) =>
  readSpecText(`nodes:\n  - node: invoke_action\n    action: ${action}\n    args: ${args}`);

test("a long id keeps its digits, in JSON and in YAML, and a key its spelling", () => {
  const args = { id: 1180591620717411303n, n: 3, "01234": 1, "3.10": 2 };
  expect(withArgs("a.b", "{id: 1180591620717411303, n: 3, 01234: 1, 3.10: 2}").spec.nodes[0].args).toEqual(args);
  expect(readSpecText('{"id": 1180591620717411303}').spec).toEqual({ id: args.id });
});

test.each(["01234", "+4915112345678", "3.10", "1e3", "0x1F"])("an unquoted %s in a query is sent as typed", (typed) => {
  expect(withArgs("http.get", `{query: {q: ${typed}}}`)).toMatchObject({
    spec: { nodes: [{ args: { query: { q: typed } } }] },
    warnings: [],
  });
});

test.each(["01234", "+4915112345678", "-007"])("elsewhere %s is refused, with its line", (typed) => {
  expect(() => withArgs("a.b", `{to: [${typed}]}`)).toThrow(/^Line 4: YAML reads .* For the text, write "/);
});

test.each([
  ["3.10", 3.1],
  ["12e3", 12_000],
  ["Null", null],
])("elsewhere %s is %s, with a warning", (typed, value) => {
  expect(withArgs("a.b", `{v: ${typed}}`)).toMatchObject({
    spec: { nodes: [{ args: { v: value } }] },
    warnings: [{ line: 4, path: "spec.nodes[0].args.v", message: expect.stringContaining(`"${typed}"`) }],
  });
});

test("a mandate's values are held to the same", () => {
  expect(() => readSpecText("spec: {}\nsuggested_mandate: {allow: [{where: [{equals: 01234}]}]}")).toThrow(/^Line 2/);
  const { warnings } = readMandateFile(Buffer.from("allow: [{where: [{one_of: [3.10], at_most: 2.50}]}]"));
  expect(warnings.map(({ path }) => path)).toEqual(["allow[0].where[0].one_of[0]"]);
});

test("where only a number can be meant, it may be spelled in any way", () => {
  const text = `
    budget: &limits {max_spend_usd: 0.50}
    escalation: {<<: *limits}
    inputs: [{name: fee, type: number, default: 2.50}]
    nodes: [{node: deterministic_check, check: less_than, subject: 1, expected: 10.00}]`;
  expect(readSpecText(text)).toMatchObject({
    spec: { escalation: { max_spend_usd: 0.5 }, inputs: [{ default: 2.5 }], nodes: [{ expected: 10 }] },
    warnings: [],
  });
});
