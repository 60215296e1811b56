/** Changes a UTF-8 stream a whole line at a time. No JSON string or number spans lines, so marks can be set in it. */
export function changeLines(change: (lines: string) => string): TransformStream<Uint8Array, Uint8Array> {
  const [decoder, encoder] = [new TextDecoder(), new TextEncoder()];
  let unfinished = "";
  return new TransformStream({
    transform(bytes, output) {
      const text = decoder.decode(bytes, { stream: true });
      const end = Math.max(text.lastIndexOf("\n"), text.lastIndexOf("\r")) + 1;
      if (end > 0) output.enqueue(encoder.encode(change(unfinished + text.slice(0, end))));
      unfinished = end > 0 ? text.slice(end) : unfinished + text;
    },
    flush(output) {
      const rest = unfinished + decoder.decode();
      if (rest !== "") output.enqueue(encoder.encode(change(rest)));
    },
  });
}
