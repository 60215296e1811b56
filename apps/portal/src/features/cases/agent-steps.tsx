import { callingTurnOf, type Json, type StepView } from "@loopgate/spec";
import { ScrollText } from "lucide-react";
import type { ReactNode } from "react";
import { hasContent, isObject } from "../../lib/values";
import { JsonView } from "../../ui/json-view";
import { Quoted } from "../../ui/quoted";
import { glance } from "./words";

const LONGEST_SHOWN = 1_200;

/** Which turn of its agent a step is. */
export function turnOf({ node, args }: StepView): number | undefined {
  return node === "model" && isObject(args) && typeof args.turn === "number" ? args.turn : undefined;
}

/** What a step adds to its agent's conversation, shown while the step is closed. */
export function Spoken({ step }: { step: StepView }): ReactNode {
  const said = wordsOf(step);
  return said && <div className="grid grid-cols-1 pb-2 pl-10 text-sm">{said}</div>;
}

function wordsOf(step: StepView): ReactNode {
  const { node, args, output, status, tool } = step;
  if (node === "agent" && isObject(args) && typeof args.prompt === "string") {
    return (
      <Quoted source="The loop's prompt" icon={ScrollText}>
        {cut(args.prompt)}
      </Quoted>
    );
  }
  if (status !== "succeeded") return undefined;
  if (tool !== undefined && hasContent(output)) {
    return <p className="their-text line-clamp-2 text-muted">Gave {glance(output, 6)}</p>;
  }
  if (turnOf(step) === undefined) return undefined;
  const calling = callingTurnOf(output);
  const words: Json = calling ? calling.text.trim() : output;
  if (typeof words !== "string") return <JsonView label="The model's answer" value={words} />;
  return words && <Quoted source={calling ? "The model wrote" : "The model's answer"}>{cut(words)}</Quoted>;
}

function cut(text: string): string {
  return text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}… (open the step for the rest)` : text;
}
