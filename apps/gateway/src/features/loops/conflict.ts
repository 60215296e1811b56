import { createHash } from "node:crypto";
import { liveStatuses } from "@loopgate/engine";
import { canonicalJson, invalid, Refusal, type Spec } from "@loopgate/spec";
import type { Db } from "../../platform/db/database";

export function hashOf(spec: Spec): string {
  return createHash("sha256").update(canonicalJson(spec)).digest("hex");
}

/** The id of a live loop that is this very proposal, if there is one. Refuses a name that another workflow has. */
export async function findSame(
  db: Db,
  mindId: string,
  { name, spec }: { name: string; spec: Spec },
  lineageId: string | null,
): Promise<string | undefined> {
  const namesakes = await db.loop.findMany({
    where: { mind_id: mindId, name, status: { in: [...liveStatuses] } },
    select: { id: true, lineage_id: true, version: true, spec_hash: true },
    orderBy: { version: "desc" },
  });
  const same = namesakes.find((loop) => loop.spec_hash === hashOf(spec));
  const other = namesakes.find((loop) => loop.lineage_id !== lineageId);
  if (same || !other) return same?.id;
  const detail = `Loop ${other.id} has this name. Choose another, or revise it: set supersedes to that id and version to ${other.version + 1}.`;
  throw new Refusal("name_taken", detail, { loop_id: other.id });
}

/** Refuses a spec that does not follow its lineage's newest revision, or that has no lineage and is not version 1. */
export async function requireNextVersion(db: Db, spec: Spec, lineageId: string | null): Promise<void> {
  if (lineageId === null) {
    if (spec.version === 1) return;
    throw invalid([{ path: "spec.version", message: "A new loop is version 1. For a revision, also set supersedes." }]);
  }
  const newest = await db.loop.findFirstOrThrow({
    where: { lineage_id: lineageId },
    orderBy: { version: "desc" },
    select: { id: true, version: true },
  });
  if (newest.id === spec.supersedes && spec.version === newest.version + 1) return;
  const detail = `The newest revision is version ${newest.version}. Read it, then set supersedes to ${newest.id} and version to ${newest.version + 1}.`;
  throw new Refusal("stale_revision", detail, { loop_id: newest.id, version: newest.version });
}
