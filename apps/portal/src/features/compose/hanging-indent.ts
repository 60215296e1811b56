import { Decoration, EditorView } from "@codemirror/view";

const DEEPEST = 16;

/** A wrapped line goes on under its own start. From the margin, it would read as a new key of the YAML. */
export const hangingIndent = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const lines = Array.from({ length: doc.lines }, (_, index) => doc.line(index + 1));
  return Decoration.set(
    lines.map(({ from, text }) => {
      const depth = Math.min(text.search(/[^ ]|$/), DEEPEST) + 2;
      return Decoration.line({ attributes: { style: `margin-left: ${depth}ch; text-indent: -${depth}ch` } }).range(
        from,
      );
    }),
  );
});
