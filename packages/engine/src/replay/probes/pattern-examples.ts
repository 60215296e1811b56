const MAX_EXAMPLES = 8;
const INNERMOST_GROUP = /(?<!\\)\((?:\?[a-zA-Z]*:|\?P?<\w+>)?((?:\\.|[^()\\])*)\)/;
const ATOM = /(\\.|\[(?:\\.|[^\]\\])+\]|[^^$])(?:\{(\d{1,3})[^}]*\}|[*+?])?\??/g;
const standIns: Record<string, string> = { ".": "x", "\\d": "1", "\\w": "a", "\\s": " ", "\\S": "x", "\\b": "" };

/** A text for each alternative of a plain pattern. It is a guess, and a wrong one only costs a probe. */
export function examplesOf(pattern: string): string[] {
  const alternatives = [pattern.replace(/^\(\?[a-z]+\)/i, "")];
  const examples: string[] = [];
  for (let rounds = 0; rounds < 200 && examples.length < MAX_EXAMPLES; rounds += 1) {
    const next = alternatives.pop();
    if (next === undefined) break;
    const group = INNERMOST_GROUP.exec(next);
    if (group) alternatives.push(...(group[1] ?? "").split("|").map((each) => next.replace(group[0], () => each)));
    else examples.push(...next.split("|").map(spell));
  }
  return examples.slice(0, MAX_EXAMPLES);
}

function spell(sequence: string): string {
  const characterOf = (atom: string): string => {
    if (atom.startsWith("["))
      return atom[1] === "^" ? "x" : characterOf(atom.slice(1, atom[1] === "\\" ? 3 : 2).replace(/^[.[]$/, "\\$&"));
    return standIns[atom] ?? atom.slice(-1);
  };
  return Array.from(sequence.matchAll(ATOM), ([, atom = "", times = 1]) =>
    characterOf(atom).repeat(Number(times)),
  ).join("");
}
