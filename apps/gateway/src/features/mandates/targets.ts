import { type Allowance, actionTraitsOf, type Mandate, meets, type Problem } from "@loopgate/spec";
import type { MindCatalog } from "../../catalog/actions/mind-catalog";
import type { StoredMandate } from "../../runtime/store/stored-mandate";

/** Where an allowance's calls could go now: for a built-in, to each connection that its conditions let it name. */
function targetsOf(catalog: MindCatalog, { action, where = [] }: Allowance): { key: string; fingerprint: string }[] {
  const kinds = actionTraitsOf(action).connections;
  if (!kinds) return [catalog.target(action, {})];
  const byConnection = { action, where: where.filter(({ arg }) => arg === "connection") };
  return Array.from(catalog.connections)
    .filter(([connection, { kind }]) => kinds.includes(kind) && meets(byConnection, { action, args: { connection } }))
    .map(([connection]) => catalog.target(action, { connection }));
}

export function fingerprintsFor(catalog: MindCatalog, { allow }: Mandate): StoredMandate["targets"] {
  const targets = allow.flatMap((allowance) => targetsOf(catalog, allowance));
  return Object.fromEntries(targets.map(({ key, fingerprint }) => [key, fingerprint]));
}

export function changedTargets(catalog: MindCatalog, { terms, targets }: StoredMandate): Problem[] {
  return terms.allow.flatMap((allowance, index) =>
    targetsOf(catalog, allowance)
      .filter(({ key, fingerprint }) => Object.hasOwn(targets, key) && targets[key] !== fingerprint)
      .map(({ key }) => ({
        path: `allow[${index}]`,
        message: `${key.replace(" ", " over ")} has changed since the mandate was set, so this covers nothing of it. Look at the change, and set the mandate again.`,
      })),
  );
}
