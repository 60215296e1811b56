/** For a route's `validateSearch`: an address may hold anything, and what does not fit is left out. */
export function oneOf<const Choice extends string>(choices: readonly Choice[], value: unknown): Choice | undefined {
  return choices.find((choice) => choice === value);
}

export function textOf(value: unknown): string | undefined {
  return typeof value === "string" && value !== "" ? value : undefined;
}

export function keyOf<Key extends string>(table: Record<Key, unknown>, value: unknown): Key | undefined {
  return oneOf(Object.keys(table) as Key[], value);
}
