import { liveStatuses } from "@loopgate/engine";
import { canonicalJson, type LoopStatus, type RevisionPreview, type Spec, toProgram } from "@loopgate/spec";
import { checkedMandate } from "../../runtime/loops/checked-mandate";
import { checkedSpec } from "../../runtime/loops/checked-spec";
import { findProgram } from "../../runtime/store/find-program";
import { baseIdOf } from "./base";
import type { Context, Handler } from "./deps";
import { diffOf } from "./diff";
import { makeReport } from "./report";

const select = { id: true, lineage_id: true, version: true, status: true, suggested_mandate: true } as const;

export const previewRevision: Handler<"preview_revision"> = async (input, context) => {
  const { db, principal } = context;
  const { mindId } = principal;
  const catalog = await context.catalogs.current(mindId);
  const checked = await checkedSpec(context, catalog, { ...input.spec, version: 1, supersedes: null });
  const newestWith = (where: object) => db.loop.findFirst({ where, select, orderBy: { id: "desc" } });
  const live = await newestWith({ mind_id: mindId, name: input.name, status: { in: [...liveStatuses] } });
  const newest = await newestWith(live ? { lineage_id: live.lineage_id } : { mind_id: mindId, name: input.name });
  const next = live && newest ? { ...checked.spec, version: newest.version + 1, supersedes: newest.id } : checked.spec;
  const suggestion =
    input.suggested_mandate &&
    (await checkedMandate(db, catalog, input.suggested_mandate, { field: "suggested_mandate", specs: [next] }));
  const warnings = [...checked.warnings, ...(suggestion?.warnings ?? [])];

  // What its owner has rejected or retired is not proposed again just because the file is still there.
  for (const loop of [live, newest]) {
    const spec = loop && (await ifSame(context, loop.id, checked.spec));
    if (!loop || !spec) continue;
    const isOther = suggestion && canonicalJson(suggestion.mandate) !== canonicalJson(loop.suggested_mandate);
    const result = isOther && loop === live ? "suggests" : "unchanged";
    return { result, loop: viewOf(loop), spec, warnings, diff: null, replay: null };
  }

  if (!live || !newest) {
    const diff = await diffOf(context, { mindId, spec: checked.spec }, null);
    return { result: "new", loop: null, spec: checked.spec, warnings, diff, replay: null };
  }
  const draft = { mindId, lineageId: newest.lineage_id, version: next.version, spec: next, program: toProgram(next) };
  const diff = await diffOf(context, draft, await baseIdOf(context, draft));
  return {
    result: "changed",
    loop: viewOf(newest),
    spec: next,
    warnings,
    diff,
    replay: await makeReport(context, draft),
  };
};

/** The loop's own spec, if that is this one but for its place in the lineage. */
async function ifSame(context: Context, loopId: string, given: Spec): Promise<Spec | undefined> {
  const { spec } = await findProgram(context, loopId);
  const { version, supersedes } = spec;
  return canonicalJson(spec) === canonicalJson({ ...given, version, supersedes }) ? spec : undefined;
}

function viewOf({ id, version, status }: { id: string; version: number; status: string }): RevisionPreview["loop"] {
  return { loop_id: id, version, status: status as LoopStatus };
}
