import { notFound } from "@loopgate/spec";
import { v7 } from "uuid";

const ID = /^[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$/;

/** Ids sort by when they were made, also within one millisecond, so lists are ordered and paged by id. */
export function newId(): string {
  return v7();
}

export function isId(text: string): boolean {
  return ID.test(text);
}

/** Text that is no id names nothing, and must not reach a uuid column. */
export function idOf(what: string, text: string): string {
  if (!isId(text)) throw notFound(what);
  return text;
}

export function optionalIdOf(what: string, text: string | undefined): string | undefined {
  return text === undefined ? undefined : idOf(what, text);
}
