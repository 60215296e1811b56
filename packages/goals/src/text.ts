import { fnv1a } from "@loopgate/spec";

const SLUG_LENGTH = 48;

export function digest(text: string): string {
  return fnv1a(text).toString(16).padStart(8, "0");
}

/** Whether two texts differ only in case, spacing or a closing full stop. */
export function sameWords(one: string, other: string): boolean {
  const plain = (text: string): string => text.trim().toLowerCase().replace(/\s+/g, " ").replace(/[.!]$/, "");
  return plain(one) === plain(other);
}

export function linesOf(text: string): string[] {
  return text.split(/\r\n|[\n\r\u2028\u2029]/);
}

/** The start and the end of a long output, which is where a command says what went wrong. */
export function excerptOf(output: string, length: number): string {
  if (output.length <= length) return output;
  const head = output.slice(0, length / 4).replace(/[\ud800-\udbff]$/, "");
  const tail = output.slice(-(length * 3) / 4).replace(/^[\udc00-\udfff]/, "");
  return `${head}\n…\n${tail}`;
}

export function slugOf(objective: string): string {
  const plain = objective.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const whole = (plain.match(/[a-z0-9]+/g) ?? []).join("-");
  const fits = whole.length <= SLUG_LENGTH && !/(?![a-z])\p{L}/u.test(plain);
  if (whole && fits && !/^[0-9a-f-]{36}$/.test(whole)) return whole;
  // Something was left out, and two objectives that differ only there must not share a slug.
  const start = whole.slice(0, SLUG_LENGTH - 7).replace(/-$/, "");
  return `${start || "goal"}-${digest(objective).slice(-6)}`;
}
