import { createHash } from "node:crypto";
import { changeBy, liveStatuses } from "@loopgate/engine";
import { canonicalJson, invalid, type ParsedInputOf, type Problem, Refusal, type Spec } from "@loopgate/spec";
import { actorOf, requireOwner } from "../../platform/access/principal";
import { recordEvent } from "../../platform/audit/record";
import { asJson, type Db } from "../../platform/db/database";
import { newId } from "../../platform/db/ids";
import type { Context, Handler } from "../../platform/operations/feature";
import { topics } from "../../platform/signals/signals";
import { checkedSpec } from "../../runtime/loops/checked-spec";
import { loopView } from "../../runtime/loops/view";
import { findProgram } from "../../runtime/store/find-program";

interface Proposal extends Omit<ParsedInputOf<"loop_compose">, "spec"> {
  spec: Spec;
  warnings: Problem[];
}

export const composeLoop: Handler<"loop_compose"> = async (input, context) => {
  const { db, principal } = context;
  const proposal = {
    ...input,
    ...(await checkedSpec(db, await context.catalogs.current(principal.mindId), input.spec)),
  };
  const { supersedes } = proposal.spec;
  const loopId =
    supersedes === null
      ? await proposeLineage(context, proposal)
      : await proposeRevision(context, proposal, supersedes);
  context.signals.publish(topics.mind(principal.mindId));
  return loopView(context, loopId);
};

function proposeLineage(context: Context, proposal: Proposal): Promise<string> {
  const { mindId, person } = context.principal;
  return context.db.$transaction(async (db) => {
    const lineageId = newId();
    const same = await claimName(context, db, proposal, lineageId);
    if (same) return same;
    if (proposal.spec.version !== 1) {
      throw invalid([
        { path: "spec.version", message: "A new loop is version 1. For a revision, also set supersedes." },
      ]);
    }
    await db.lineage.createMany({ data: { id: lineageId, mind_id: mindId, owner_id: person.id } });
    return insertLoop(context, db, proposal, lineageId);
  });
}

async function proposeRevision(context: Context, proposal: Proposal, supersedes: string): Promise<string> {
  const { lineageId } = await findProgram(context, supersedes);
  return context.store.changeAlone({ lineageId, loopId: supersedes }, async (lineage, { db }) => {
    requireOwner(context.principal, lineage.ownerId, "loop");
    const same = await claimName(context, db, proposal, lineageId);
    if (same) return same;
    const newest = await db.loop.findFirstOrThrow({
      where: { lineage_id: lineageId },
      orderBy: { version: "desc" },
      select: { id: true, version: true },
    });
    if (newest.id !== supersedes || proposal.spec.version !== newest.version + 1) {
      const detail = `The newest revision is version ${newest.version}. Read it, then set supersedes to ${newest.id} and version to ${newest.version + 1}.`;
      throw new Refusal("stale_revision", detail, { loop_id: newest.id, version: newest.version });
    }
    const previous = lineage.loop(supersedes);
    if (previous.status === "proposed") {
      lineage.changeLoop(previous, changeBy("loop_retire", previous, previous.spec, lineage.now));
      lineage.record({
        type: "loop.retired",
        actor: actorOf(context.principal),
        loop_id: previous.id,
        data: { name: previous.name, reason: "superseded" },
      });
    }
    return insertLoop(context, db, proposal, lineageId);
  });
}

/** Holds the name until the commit. Gives the id of a live loop that is this very proposal, if there is one. */
async function claimName(
  context: Context,
  db: Db,
  { name, spec }: Proposal,
  lineageId: string,
): Promise<string | undefined> {
  const { mindId } = context.principal;
  await db.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${mindId}), hashtext(${name}))`;
  const namesakes = await db.loop.findMany({
    where: { mind_id: mindId, name, status: { in: [...liveStatuses] } },
    select: { id: true, lineage_id: true, version: true, spec_hash: true },
    orderBy: { version: "desc" },
  });
  const same = namesakes.find((loop) => loop.spec_hash === hashOf(spec));
  if (same) context.foundExisting();
  const other = namesakes.find((loop) => loop.lineage_id !== lineageId);
  if (same || !other) return same?.id;
  const detail = `Loop ${other.id} has this name. Choose another, or revise it: set supersedes to that id and version to ${other.version + 1}.`;
  throw new Refusal("name_taken", detail, { loop_id: other.id });
}

async function insertLoop(
  { principal, clock }: Context,
  db: Db,
  proposal: Proposal,
  lineageId: string,
): Promise<string> {
  const { name, description, spec, warnings } = proposal;
  const [id, actor, now] = [newId(), actorOf(principal), clock.now()];
  await db.loop.createMany({
    data: {
      id,
      mind_id: principal.mindId,
      lineage_id: lineageId,
      version: spec.version,
      name,
      description,
      spec: asJson(spec),
      spec_hash: hashOf(spec),
      warnings,
      proposer: actor,
      created_at: new Date(now),
      status: "proposed",
      rollout: "shadow",
    },
  });
  await recordEvent(db, principal.mindId, now, {
    type: "loop.proposed",
    actor,
    loop_id: id,
    data: { name, version: spec.version },
    untold: true,
  });
  return id;
}

function hashOf(spec: Spec): string {
  return createHash("sha256").update(canonicalJson(spec)).digest("hex");
}
