import { getBOMEncoding } from "@exodus/bytes/encoding-browser.js";
import { lineAt, SpecFileError } from "./document";

/** The text of a file that a person saved, in UTF-8 or UTF-16. */
export function decodeFile(bytes: Uint8Array): string {
  // No library also reads UTF-16 that has no byte order mark. Its first character, being ASCII, has a zero byte.
  const encoding = getBOMEncoding(bytes) ?? ["utf-16be", "utf-16le"][bytes.subarray(0, 2).indexOf(0)] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const damaged = new TextDecoder(encoding).decode(bytes);
    const line = lineAt(damaged, damaged.indexOf("\uFFFD"));
    throw new SpecFileError(line, `This is not valid ${encoding.toUpperCase()} text. Save the file as UTF-8.`);
  }
}

/** The spec inside a Markdown code fence, on the lines where it was. Text with no fence is returned whole. */
export function withoutFence(text: string): string {
  const lines = text.split("\n");
  const firstContent = lines.findIndex((line) => line.trim() !== "");
  const blocks: { start: number; end: number }[] = [];
  for (let start = 0; start < lines.length; start += 1) {
    const [, indent, fence, language = ""] = /^( *)(`{3,}|~{3,})\s*([\w-]*)/.exec(lines[start] ?? "") ?? [];
    // An indented fence further down belongs to a YAML block of text, such as a prompt.
    if (fence === undefined || (indent !== "" && start !== firstContent)) continue;
    let end = start + 1;
    while (end < lines.length && lines[end]?.trimEnd() !== indent + fence) end += 1;
    if (/^(json[c5]?|ya?ml|)$/i.test(language)) blocks.push({ start, end });
    start = end;
  }
  const [block, another] = blocks;
  if (another) throw new SpecFileError(another.start + 1, "A second code block starts here. Keep one spec in a file.");
  return block ? "\n".repeat(block.start + 1) + [...lines.slice(block.start + 1, block.end), ""].join("\n") : text;
}
