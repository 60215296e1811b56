import type { ComposeConflict, Mandate, Spec } from "@loopgate/spec";
import { checkMandate, checkSpec, Refusal, summarize, unboundAgentWarnings } from "@loopgate/spec";
import { loadDirectory } from "../../platform/access/directory";
import { requireOwner } from "../../platform/access/principal";
import { isId } from "../../platform/db/ids";
import { ifAffordable } from "../../platform/threads/task";
import { findProgram } from "../../runtime/store/find-program";
import { storedMandateOf } from "../../runtime/store/stored-mandate";
import { findSame, requireNextVersion } from "./conflict";
import type { Context, Handler } from "./deps";

export const checkDraft: Handler<"check_spec"> = async ({ spec: draft, name, suggested_mandate }, context) => {
  const { db, catalogs, principal } = context;
  const catalog = await catalogs.current(principal.mindId);
  const mind = { catalog, directory: await loadDirectory(db, catalog.mindId) };
  const { spec, ...found } = ifAffordable(context.threads, () => checkSpec(draft, mind));
  const suggestion = checkMandate(suggested_mandate ?? {}, mind, ["suggested_mandate"]);
  const errors = [...found.errors, ...suggestion.errors];
  const warnings = [...found.warnings, ...suggestion.warnings];
  const sound = spec ?? checkSpec(draft).spec;
  const conflict = sound && (await conflictOf(context, sound, name));
  const mandate = spec ? await mandateOver(context, spec) : undefined;
  if (spec && !mandate && !suggested_mandate) warnings.push(...unboundAgentWarnings(spec, catalog));
  const summary = spec && summarize(spec, catalog, mandate);
  return { errors, warnings, conflict, spec: sound, summary };
};

/** A revision comes under the mandate of the workflow that it revises. */
export async function mandateOver({ db, principal }: Context, { supersedes }: Spec): Promise<Mandate | undefined> {
  if (supersedes === null || !isId(supersedes)) return undefined;
  const where = { id: supersedes, mind_id: principal.mindId };
  const loop = await db.loop.findFirst({ where, select: { lineage: { select: { mandate: true } } } });
  return loop ? storedMandateOf(loop.lineage)?.terms : undefined;
}

const conflictPaths = {
  name_taken: "name",
  stale_revision: "spec.supersedes",
  not_yours: "spec.supersedes",
  not_found: "spec.supersedes",
  invalid: "spec.version",
} as const;

/** Asks what compose asks, in its order, and takes no lock. */
async function conflictOf(context: Context, spec: Spec, name: string | undefined): Promise<ComposeConflict | null> {
  const { db, principal } = context;
  try {
    const lineageId = spec.supersedes === null ? null : (await findProgram(context, spec.supersedes)).lineageId;
    const lineage =
      lineageId && (await db.lineage.findUnique({ where: { id: lineageId }, select: { owner_id: true } }));
    if (lineage) requireOwner(principal, lineage.owner_id, "loop");
    const same = name && (await findSame(db, principal.mindId, { name, spec }, lineageId));
    if (same) return { code: "exists", path: "name", message: `Loop ${same} is this very proposal.`, loop_id: same };
    await requireNextVersion(db, spec, lineageId);
    return null;
  } catch (error) {
    if (!(error instanceof Refusal) || !(error.code in conflictPaths)) throw error;
    const code = error.code as keyof typeof conflictPaths;
    const { loop_id } = error.facts;
    return {
      code,
      path: conflictPaths[code],
      message: error.message,
      loop_id: typeof loop_id === "string" ? loop_id : null,
    };
  }
}
