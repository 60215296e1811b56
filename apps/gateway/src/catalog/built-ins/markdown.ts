import MarkdownIt, { type Token } from "markdown-it";
import { fail } from "../connections/failure";
import { escapeForSlack } from "../connections/kinds/slack";

/** How a reader that shows no HTML is given what Markdown marks. */
interface Dialect {
  escape(text: string): string;
  marks: { strong: string; em: string; s: string; code: string; fence: string };
  link(label: string, address: string): string;
}

const plain: Dialect = {
  escape: (text) => text,
  marks: { strong: "", em: "", s: "~", code: "", fence: "" },
  link: (label, address) => (!label || address.replace(/^mailto:/, "") === label ? address : `${label} (${address})`),
};

const slack: Dialect = {
  escape: escapeForSlack,
  marks: { strong: "*", em: "_", s: "~", code: "`", fence: "```" },
  link: (label, address) => `<${escapeForSlack(address)}${label && `|${label}`}>`,
};

/** A longer cell sticks out, and does not widen every row. */
const WIDEST_COLUMN = 40;

/** A short source can stand for much more, since a table's missing cells are filled in. */
const MOST = { characters: 200_000, tokens: 100_000, depth: 50 };

function tooLarge(cause: string): Error {
  return fail("too_large", `Nothing was sent: this Markdown ${cause}. Send less, or send it as text.`);
}

const markdown = new MarkdownIt({ html: false, breaks: true });
markdown.block.ruler.before("table", "bound", ({ tokens }) => {
  if (tokens.length > MOST.tokens) throw tooLarge("has too many cells or paragraphs");
  return false;
});
// In Slack, an address such as !channel would be a mention.
markdown.validateLink = (address) => /^(https?:\/\/|mailto:)/i.test(address);
// An image is a link to it, so that opening a message fetches nothing.
markdown.renderer.rules.image = (tokens, at) => {
  const { escapeHtml } = markdown.utils;
  const address = escapeHtml(String(tokens[at]?.attrGet("src")));
  return `<a href="${address}">${escapeHtml(inline(tokens[at]?.children, plain)) || address}</a>`;
};

const STYLE = `body{font-family:system-ui,sans-serif;line-height:1.5}table{border-collapse:collapse}
th,td{padding:4px 12px;border-bottom:1px solid #ccc;text-align:left}`;

/** One message in the three forms that its readers take. HTML in the source stays text. */
export function renderMarkdown(source: string): { text: string; html: string; mrkdwn: string } {
  if (source.length > MOST.characters) throw tooLarge(`has over ${MOST.characters.toLocaleString("en-US")} characters`);
  const tokens = markdown.parse(source, {});
  const body = markdown.renderer.render(tokens, markdown.options, {});
  const tree = nested(tokens);
  return {
    html: `<!doctype html><html><head><meta charset="utf-8"><style>${STYLE}</style></head><body>\n${body}</body></html>`,
    text: blocks(tree, plain),
    mrkdwn: blocks(tree, slack),
  };
}

interface Branch {
  token: Token;
  children: Branch[];
}

function nested(tokens: Token[]): Branch[] {
  const top: Branch[] = [];
  const open = [top];
  for (const token of tokens) {
    const branch: Branch = { token, children: [] };
    if (token.nesting < 0) open.pop();
    else open.at(-1)?.push(branch);
    if (token.nesting > 0 && open.push(branch.children) > MOST.depth) throw tooLarge("is nested too deeply");
  }
  return top;
}

function blocks(branches: Branch[], dialect: Dialect, between = "\n\n"): string {
  return branches.map((branch) => block(branch, dialect)).join(between);
}

function block({ token, children }: Branch, dialect: Dialect): string {
  const { strong, fence } = dialect.marks;
  const fenced = (text: string): string => [fence, dialect.escape(text.trimEnd()), fence].filter(Boolean).join("\n");
  switch (token.type) {
    case "inline":
      return inline(token.children, dialect);
    case "heading_open":
      return strong + blocks(children, { ...dialect, marks: { ...dialect.marks, strong: "" } }) + strong;
    case "blockquote_open":
      return blocks(children, dialect).replace(/^/gm, "> ");
    case "bullet_list_open":
    case "ordered_list_open":
      return children
        .map((item, at) => {
          const lead = token.tag === "ul" ? "• " : `${Number(token.attrGet("start") ?? 1) + at}. `;
          return lead + blocks(item.children, dialect, "\n").replaceAll("\n", "\n    ");
        })
        .join("\n");
    case "table_open":
      return fenced(columns(children.flatMap((section) => section.children)));
    case "fence":
    case "code_block":
      return fenced(token.content);
    case "hr":
      return "———";
    default:
      return blocks(children, dialect);
  }
}

function columns(rows: Branch[]): string {
  const cells = rows.map((row) => row.children.map((cell) => blocks(cell.children, plain)));
  const pads = (rows[0]?.children ?? []).map(({ token }, at) => {
    const width = Math.min(
      WIDEST_COLUMN,
      cells.reduce((most, row) => Math.max(most, row[at]?.length ?? 0), 0),
    );
    return (text: string) =>
      token.attrGet("style") === "text-align:right" ? text.padStart(width) : text.padEnd(width);
  });
  return cells
    .map((row) =>
      row
        .map((text, at) => pads[at]?.(text))
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}

function inline(tokens: Token[] | null | undefined, dialect: Dialect): string {
  const { marks } = dialect;
  const write = ({ token, children }: Branch): string => {
    const inner = children.map(write).join("");
    switch (token.type) {
      case "link_open":
        return dialect.link(inner, String(token.attrGet("href")));
      case "image":
        return dialect.link(dialect.escape(inline(token.children, plain)), String(token.attrGet("src")));
      case "softbreak":
      case "hardbreak":
        return "\n";
      default: {
        const mark = marks[token.tag as keyof typeof marks] ?? "";
        return mark + (inner || dialect.escape(token.content)) + mark;
      }
    }
  };
  return nested(tokens ?? [])
    .map(write)
    .join("");
}
