import { lineAt, SpecFileError } from "./document";

/** UTF-8 or UTF-16. A spec starts with an ASCII character, so UTF-16 shows itself even with no byte order mark. */
export function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  let encoding = "utf-8";
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) encoding = "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) encoding = "utf-16be";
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
