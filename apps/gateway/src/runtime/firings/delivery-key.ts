import { createHash } from "node:crypto";
import { renderOver } from "@loopgate/engine";
import { allNodes, type CaseTrigger, canonicalJson, type Program, type Spec, traitsOf } from "@loopgate/spec";
import { webhookOf } from "./filter";

/** A delivery's key, hashed since it may be of any length. The number 7 and the text "7" are one key. */
export function keyOf(spec: Spec, trigger: CaseTrigger): string | null {
  const template = trigger.source === "webhook" ? webhookOf(spec)?.key : undefined;
  const value = template === undefined ? null : renderOver(template, trigger);
  if (value instanceof Error || value === null || value === "") return null;
  const text = typeof value === "string" ? value : canonicalJson(value);
  return createHash("sha256").update(text).digest("base64url").slice(0, 27);
}

export function takesDeliveries({ nodes }: Program): boolean {
  return allNodes(nodes).some((node) => traitsOf(node).takesDeliveries);
}
