/** Markup that is safe to send. Any other value put into `html` is escaped. */
export class Html {
  constructor(readonly markup: string) {}
}

type Piece = Html | string | false | undefined | Piece[];

function render(piece: Piece): string {
  if (piece instanceof Html) return piece.markup;
  if (Array.isArray(piece)) return piece.map(render).join("");
  return (piece || "").replaceAll(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function html(strings: TemplateStringsArray, ...pieces: Piece[]): Html {
  return new Html(strings.map((text, index) => text + render(pieces[index])).join(""));
}
