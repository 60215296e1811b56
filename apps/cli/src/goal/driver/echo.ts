import { warn } from "../../terminal/output";

const SPAN_MS = 10_000;
const CHARACTERS_IN_A_SPAN = 100_000;

/** Shows an agent's lines. A flood is thinned, because writing it all would keep the driver from its timers. */
export class Echo {
  #spanEnds = 0;
  #room = 0;

  /** `speaker` tells apart agents that work side by side. */
  constructor(private readonly speaker = "") {}

  show(line: string): void {
    if (performance.now() > this.#spanEnds) {
      this.#spanEnds = performance.now() + SPAN_MS;
      this.#room = CHARACTERS_IN_A_SPAN;
    }
    if (this.#room <= 0) return;
    const shown = `${this.speaker || " "} | ${line}`;
    this.#room -= shown.length;
    warn(shown, this.#room <= 0 && "The agent prints too much to show. Some lines are left out.");
  }
}
