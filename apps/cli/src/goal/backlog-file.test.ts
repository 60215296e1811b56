import { expect, test } from "vitest";
import { readBacklog } from "./backlog-file";

test.each([
  "2. [x] Done",
  "2) [X] Done\n   on two lines\n   - with a part",
  "-[x] Done",
  "[✓] Done",
  "- ~~Dropped~~",
  "- [ ]",
  "---",
  "* * *",
  "___",
  "<!-- Keep it short -->",
  "<!--\n- [ ] Not yet\n-->",
  "[//]: # (A remark)",
  "> A remark",
  "## Later",
  "Later\n-----",
  "```sh\nnpm test\n```",
])("%j is no goal", (between) => {
  expect(readBacklog(`# Chores\n\n1. [ ] First\n\n${between}\n\n3. Last\n`)).toEqual({
    title: "Chores",
    objectives: ["First", "Last"],
  });
});

test.each([
  ["First\r#12 is broken\r\n---\n  Last", ["First", "#12 is broken", "Last"]],
  ["---\ntitle: Chores\n---\n- First <!-- soon -->\n- Escape `<!--`", ["First", "Escape `<!--`"]],
  ["- First, which\n  goes on\n  - Part\n- [x] Done\n  - [ ] Left", ["First, which\ngoes on", "Part", "Left"]],
  ["```md\n- [x](https://example.com) is down\n```\n", ["[x](https://example.com) is down"]],
])("%j", (text, objectives) => expect(readBacklog(text).objectives).toEqual(objectives));

test.each(["- a\n<!-- b\n- c", "- a\n```\n- c"])("what would hide the rest of %j is refused", (text) => {
  expect(() => readBacklog(text)).toThrow(/not closed/);
});
