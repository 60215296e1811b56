import type { ProgramNode } from "@loopgate/spec";

export type AgentNode = ProgramNode<"agent">;

/** One step of an agent: the model's turn, or the call at this place in its last turn. */
export type Move = { call?: number; action?: string };

/** Where an agent's step stands. The conversation itself is in the steps. */
export type Talk = {
  /** The positions of its turns and tool calls, in order. */
  steps: number[];
  /** The place in `steps` of the last turn. */
  lastTurn: number;
  turns: number;
  /** Of all that the model has been shown. A recorded turn is used again only after the same. */
  digest: string;
};

const GO_ON = { continue: true } as const;

/** The node that a move runs as, so that the gate, the budgets and the retries treat it like any other. */
export function nodeOfMove(agent: AgentNode, { call, action = "" }: Move): ProgramNode {
  const { id, hasOwnId, role, output_schema, max_output_tokens } = agent;
  return call === undefined
    ? { node: "model", id, hasOwnId, prompt: "", role, output_schema, max_output_tokens, on_fail: GO_ON }
    : { node: "invoke_action", id, hasOwnId, action, on_fail: GO_ON, on_reject: GO_ON };
}
