import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { bracketMatching, HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import type { Line } from "@codemirror/state";
import { EditorView, highlightActiveLineGutter, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { type ReactNode, type Ref, useEffect, useEffectEvent, useImperativeHandle, useRef, useState } from "react";
import { hangingIndent } from "./hanging-indent";
import type { Finding } from "./use-check";

const colors = HighlightStyle.define([
  { tag: tags.propertyName, color: "var(--color-accent)" },
  { tag: tags.string, color: "var(--color-ok)" },
  { tag: [tags.comment, tags.punctuation], color: "var(--color-muted)" },
]);

const theme = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "2px solid var(--color-accent)", outlineOffset: "-2px" },
  ".cm-scroller": { fontFamily: "var(--font-mono)", lineHeight: "1.65" },
  ".cm-content": { padding: "0.75rem 0", caretColor: "var(--color-ink)" },
  ".cm-gutters": { background: "transparent", color: "var(--color-muted)", border: "none" },
  ".cm-lineNumbers .cm-gutterElement": { paddingLeft: "0.75rem" },
  ".cm-activeLineGutter": { background: "transparent", color: "var(--color-ink)" },
  ".cm-placeholder": { color: "var(--color-muted)" },
  ".cm-lint-marker": { width: "0.75em", height: "0.75em" },
  ".cm-lintRange-error": { backgroundColor: "var(--color-danger-soft)" },
  ".cm-lintRange-warning": { backgroundColor: "var(--color-warn-soft)" },
  ".cm-tooltip": { background: "var(--color-raised)", border: "1px solid var(--color-line)", maxWidth: "28rem" },
});

// JSON is YAML, so one language colours both. Tab is left alone, so that the keyboard can leave the editor.
const extensions = [
  lineNumbers(),
  lintGutter(),
  highlightActiveLineGutter(),
  history(),
  bracketMatching(),
  keymap.of([...defaultKeymap, ...historyKeymap]),
  yaml(),
  syntaxHighlighting(colors),
  placeholder("Paste a loop here, as JSON or YAML."),
  EditorView.lineWrapping,
  hangingIndent,
  EditorView.contentAttributes.of({ "aria-label": "The loop's spec", tabindex: "0" }),
  theme,
];

export interface EditorHandle {
  goTo(line: number): void;
}

interface EditorProps {
  ref: Ref<EditorHandle>;
  /** What it opens with. From then on the editor holds the text. */
  text: string;
  findings: Finding[];
  onChange(text: string): void;
}

function lineIn({ state: { doc } }: EditorView, line: number): Line {
  return doc.line(Math.min(line, doc.lines));
}

export function Editor({ ref, text, findings, onChange }: EditorProps): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<EditorView>();
  const [opening] = useState(text);
  const tell = useEffectEvent(onChange);

  useEffect(() => {
    const listener = EditorView.updateListener.of((update) => update.docChanged && tell(update.state.doc.toString()));
    const made = new EditorView({
      doc: opening,
      parent: holder.current ?? undefined,
      extensions: [extensions, listener],
    });
    if (opening === "") made.focus();
    setView(made);
    return () => made.destroy();
  }, [opening]);

  useEffect(() => {
    if (!view) return;
    const diagnostics = findings.map(({ line, severity, message }): Diagnostic => {
      const { from, to, text: content } = lineIn(view, line);
      return { from: from + Math.max(0, content.search(/\S/)), to, severity, message };
    });
    view.dispatch(setDiagnostics(view.state, diagnostics));
  }, [view, findings]);

  useImperativeHandle(ref, () => ({
    goTo(line: number): void {
      if (!view) return;
      const { to } = lineIn(view, line);
      view.dispatch({ selection: { anchor: to }, effects: EditorView.scrollIntoView(to, { y: "center" }) });
      view.focus();
    },
  }));

  // Phones zoom in on text under 16 px when it is typed in.
  return <div ref={holder} className="min-h-0 flex-1 text-xs pointer-coarse:max-md:text-lg" />;
}
