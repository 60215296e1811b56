import type { CardAnswer } from "@loopgate/spec";

/** A key acts in its person's name, so whoever made it may be the one who used it. */
export function describeKey({ name, made_by }: NonNullable<CardAnswer["key"]>): string {
  return `with the key ${name}${made_by ? `, made by ${made_by.name} (${made_by.email})` : ""}`;
}
