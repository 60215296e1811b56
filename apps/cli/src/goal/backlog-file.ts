import { quote, shorten } from "@loopgate/spec";
import { Failure } from "../failure";

export interface BacklogFile {
  title: string | undefined;
  /** Of the open items. */
  objectives: string[];
}

interface Item {
  indent: number;
  isDone: boolean;
  lines: string[];
}

const FRONT_MATTER = /^---[ \t]*\n(?=[\w-]+:)[\s\S]*?\n(?:---|\.\.\.)[ \t]*\n/;
const FENCE = /^\s*(`{3,}(?=[^`]*$)|~{3,})/;
const CODE_OR_COMMENT = /`[^`\n]*`|<!--[\s\S]*?(?:-->|$)/g;
const RULE = /^[-*_=–—][-*_=–—\s]{2,}$/;
// "#12 is broken" is an item.
const REMARK = /^(#(?!\d)|>|\/\/|\[[^\]]+\]:\s+(?:[#<]|https?:))/;
const ITEM = /^(?<bullet>(?:[-*+•–]|\d+[.)])(?:\s+|$|(?=\[)))?(?:\[\s?(?<tick>[xX✓✔]?)\s?\](?!\())?\s*(?<text>.*)$/s;

/** A goal for each line, less what is ticked, struck out, or only there for the reader. Plain lines or Markdown. */
export function readBacklog(content: string): BacklogFile {
  const lines = contentLines(content);
  const items: Item[] = [];
  let title: string | undefined;
  /** The list items that an indented line may belong to, outermost first. */
  let parents: Item[] = [];
  let fence: string | undefined;
  for (const [index, line] of lines.entries()) {
    const written = line.trim();
    const indent = line.length - line.trimStart().length;
    if (written === "") continue;
    if (fence === undefined) parents = parents.filter((item) => item.indent < indent);
    const parent = parents.at(-1);
    const { bullet, tick, text = "" } = ITEM.exec(written)?.groups ?? {};
    const isListed = bullet !== undefined || tick !== undefined;

    if (fence !== undefined || FENCE.test(line)) {
      fence = fence === undefined ? FENCE.exec(line)?.[1] : written.startsWith(fence) ? undefined : fence;
      parent?.lines.push(written);
    } else if (RULE.test(written) || REMARK.test(written)) {
      title ??= /^#\s(.*[^\s#])/.exec(written)?.[1]?.trim();
    } else if (!isListed && isUnderlined(lines, index)) {
      if (items.length === 0) title ??= written;
    } else if (!isListed && parent) {
      parent.lines.push(written);
    } else {
      const isDone = /^~~[^~]+~~$/.test(text) || (tick === undefined ? (parent?.isDone ?? false) : tick !== "");
      const item = { indent, isDone, lines: [text] };
      items.push(item);
      if (isListed) parents.push(item);
    }
  }
  if (fence !== undefined) throw new Failure(`A code block is not closed. End it with ${fence}.`, "usage");
  const objectives = items.filter(({ isDone }) => !isDone).map((item) => item.lines.join("\n").trim());
  return { title, objectives: objectives.filter(Boolean) };
}

/** Without front matter, comments, or a code fence around the whole, as a chat puts there. */
function contentLines(content: string): string[] {
  const whole = content
    .replace(/\r+\n?/g, "\n")
    .replace(/^\s*\n/, "")
    .trimEnd();
  const inner = /^```\w*\n([\s\S]*)\n```$/.exec(whole)?.[1];
  const text = (inner === undefined || inner.includes("\n```") ? whole : inner).replace(FRONT_MATTER, "");
  const withoutComment = (found: string): string => {
    if (found.startsWith("`")) return found;
    if (found.endsWith("-->")) return "";
    throw new Failure(`The comment at ${quote(shorten(found, 40))} is not closed. End it with -->.`, "usage");
  };
  return text.replace(CODE_OR_COMMENT, withoutComment).split("\n");
}

/** A heading stands alone over its line. Three dashes may as well part two plain items, and count only in a list. */
function isUnderlined(lines: string[], index: number): boolean {
  const [above, below] = [lines[index - 1]?.trim() ?? "", lines[index + 1]?.trim() ?? ""];
  const leadsList = lines.slice(index + 2, index + 4).some((line) => ITEM.exec(line.trim())?.groups?.bullet);
  return above === "" && (/^(={2,}|-{4,})$/.test(below) || (below === "---" && leadsList));
}
