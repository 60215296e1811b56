import type { Program } from "@loopgate/spec";
import { openCard } from "./cards";
import type { Transition } from "./commands";
import { endCase } from "./ending";
import type { CaseState } from "./state";
import { Turn } from "./turn";
import type { World } from "./world";

/** Fails a case without running it on, and opens a card whatever `max_open` says: nothing else would tell anyone. */
export function setAside(program: Program, state: CaseState, reason: string, world: World): Transition {
  const turn = new Turn(program, state, world, () => false);
  if (!turn.isOpen) return turn.finish();
  endCase(turn, "failed", { code: "set_aside", reason });
  openCard(turn, { kind: "escalation", question: reason, audience: program.escalation.to });
  return turn.finish();
}
