import { type Json, stringifyJson } from "../../json";
import type { Audience, Route } from "../nodes";
import { describeDuration, parseDuration } from "../time/duration";
import { listOf, shorten } from "../words";
import type { ActionUse } from "./use";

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

/** A value on one line. A lone template is shown as its bare expression. */
export function describeValue(value: Json | undefined): string {
  const isTemplate = typeof value === "string" && value.lastIndexOf("{{") === 0 && value.endsWith("}}");
  return shorten(isTemplate ? value.slice(2, -2) : stringifyJson(value ?? null));
}

/** Where a route leads, to follow "then": "go to retry". */
export function describeRoute(route: Route): string {
  if ("goto" in route) return `go to ${route.goto}`;
  if ("continue" in route) return "carry on";
  const [[ending, reason] = []] = Object.entries(route);
  return `${ending} (${shorten(reason ?? "", 60)})`;
}
