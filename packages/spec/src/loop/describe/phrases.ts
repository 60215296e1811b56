import type { Audience } from "../nodes";
import { describeDuration, parseDuration } from "../time/duration";
import { listOf, shorten } from "../words";
import type { ActionUse } from "./uses";

export function describeAudience(audience: Audience, joiner: "and" | "or" = "or"): string {
  const members = [audience].flat().map((member) => {
    if (member === "owner") return "the owner";
    return member.startsWith("team:") ? `the ${shorten(member.slice("team:".length))} team` : shorten(member, 254);
  });
  return listOf([...new Set(members)], joiner);
}

export function describeUse({ action, connection }: ActionUse): string {
  return connection === undefined ? action : `${action} on ${connection}`;
}

/** A duration in words, or as written if it is a template. */
export function describeSpan(text: string): string {
  const ms = parseDuration(text);
  return ms === undefined ? shorten(text) : describeDuration(ms);
}

export function describeUsd(usd: number): string {
  return `$${usd.toLocaleString("en-US", { minimumFractionDigits: 2, maximumFractionDigits: 6 })}`;
}
