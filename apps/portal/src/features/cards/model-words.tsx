import { type CardView, modelWordsOf } from "@loopgate/spec";
import type { ReactNode } from "react";
import { Quoted } from "../../ui/quoted";

/** Goes after the call itself, which is what counts: a model's account of it may be false. */
export function ModelWords({ card }: { card: CardView }): ReactNode {
  const words = modelWordsOf(card)?.trim();
  if (words === undefined) return null;
  if (!words) return <p className="text-muted text-sm">An AI model chose this call, and gave no reason.</p>;
  return <Quoted source="An AI model chose this call. Its words, which nobody has checked">{words}</Quoted>;
}
