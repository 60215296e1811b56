import { render } from "@loopgate/spec";
import fc from "fast-check";
import { expect, test } from "vitest";
import { renderMarkdown } from "./markdown";

test("one source reads well as HTML, as text and in Slack", () => {
  const { html, text, mrkdwn } = renderMarkdown(
    "# Due **now**\n\n**Ten** are _late_, see [the list](https://example.com/?a=1&b=2).\n\n" +
      "1. one\n   - `a<b`\n2. two\n\n| Who | Owes |\n|---|--:|\n| A \\| B | 5 |\n| C | 1200.5 |",
  );
  const table = "Who      Owes\nA | B       5\nC      1200.5";
  expect(text).toBe(
    `Due now\n\nTen are late, see the list (https://example.com/?a=1&b=2).\n\n1. one\n    • a<b\n2. two\n\n${table}`,
  );
  expect(mrkdwn).toBe(
    "*Due now*\n\n*Ten* are _late_, see <https://example.com/?a=1&amp;b=2|the list>.\n\n" +
      `1. one\n    • \`a&lt;b\`\n2. two\n\n\`\`\`\n${table}\n\`\`\``,
  );
  expect(html).toContain('<td>A | B</td>\n<td style="text-align:right">5</td>');
});

test("raw HTML stays text, nothing is fetched, and nobody is mentioned", () => {
  const { html, mrkdwn } = renderMarkdown(
    "<img src=x> <!channel> [all](!channel) [run](javascript:alert(1)) ![<b>](https://example.com/pixel.gif)",
  );
  expect(html.split("<body>")[1].match(/<\w[^>]*>/g)).toEqual(["<p>", '<a href="https://example.com/pixel.gif">']);
  expect(mrkdwn.match(/<[^>]*>/g)).toEqual(["<https://example.com/pixel.gif|&lt;b&gt;>"]);
});

test.each([
  ["x".repeat(200_001), "200,000 characters"],
  [`${">".repeat(200)} lost`, "nested too deeply"],
  [`${"*".repeat(5000)}a${"*".repeat(5000)}`, "nested too deeply"],
  [`${"|a".repeat(100)}\n${"|-".repeat(100)}\n${"a\n".repeat(100)}\n`.repeat(200), "too many cells"],
])("a source that would grow past its limits is refused: %#", (source, cause) => {
  expect(() => renderMarkdown(source)).toThrow(cause);
});

test("what markdown.escape gives stays the same text, on a line of its own and in a table", () => {
  const unit = fc.constantFrom(..."\\`*_[]()<>|~&#!-+=.:; 1a", "&amp;", "https://a.example", "---");
  const stays = fc.property(fc.string({ unit }), (text) => {
    const escaped = render("{{ markdown.escape(inputs.text) }}", { inputs: { text } });
    expect(renderMarkdown(escaped).text).toBe(text.trim());
    expect(renderMarkdown(`| ${escaped} |\n|---|`).text).toBe(text.trim());
  });
  fc.assert(stays, { seed: 1, numRuns: 500 });
});
