import { createHash } from "node:crypto";
import { changeBy, liveStatuses } from "@loopgate/engine";
import { canonicalJson, invalid, type ParsedInputOf, type Problem, Refusal, type Spec } from "@loopgate/spec";
import { actorOf, requireOwner } from "../../platform/access/principal";
import { recordEvent } from "../../platform/audit/record";
import { asJson } from "../../platform/db/database";
import { newId } from "../../platform/db/ids";
import type { Transaction } from "../../platform/db/transaction";
import { takeLock, transact } from "../../platform/db/transaction";
import { checkedSpec } from "../../runtime/loops/checked-spec";
import { loopView } from "../../runtime/loops/view";
import { findProgram } from "../../runtime/store/find-program";
import type { Context, Handler } from "./deps";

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

  return loopView(context, loopId);
};

function proposeLineage(context: Context, proposal: Proposal): Promise<string> {
  const { mindId, person } = context.principal;
  return transact(context, async (tx) => {
    const lineageId = newId();
    const same = await claimName(context, tx, proposal, lineageId);
    if (same) return same;
    if (proposal.spec.version !== 1) {
      throw invalid([
        { path: "spec.version", message: "A new loop is version 1. For a revision, also set supersedes." },
      ]);
    }
    await tx.db.lineage.createMany({ data: { id: lineageId, mind_id: mindId, owner_id: person.id } });
    return insertLoop(context, tx, proposal, lineageId);
  });
}

async function proposeRevision(context: Context, proposal: Proposal, supersedes: string): Promise<string> {
  const { lineageId } = await findProgram(context, supersedes);
  return context.store.changeAlone({ lineageId, loopId: supersedes }, async (lineage, tx) => {
    requireOwner(context.principal, lineage.ownerId, "loop");
    const same = await claimName(context, tx, proposal, lineageId);
    if (same) return same;
    const newest = await tx.db.loop.findFirstOrThrow({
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
    return insertLoop(context, tx, proposal, lineageId);
  });
}

/** Holds the name until the commit. Gives the id of a live loop that is this very proposal, if there is one. */
async function claimName(
  context: Context,
  tx: Transaction,
  { name, spec }: Proposal,
  lineageId: string,
): Promise<string | undefined> {
  const { mindId } = context.principal;
  await takeLock(tx, `loop name ${name}`, mindId);
  const namesakes = await tx.db.loop.findMany({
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

async function insertLoop(context: Context, tx: Transaction, proposal: Proposal, lineageId: string): Promise<string> {
  const { principal, clock } = context;
  const { name, description, spec, warnings } = proposal;
  const [id, actor, now] = [newId(), actorOf(principal), clock.now()];
  await tx.db.loop.createMany({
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
  await recordEvent(context, tx, principal.mindId, {
    type: "loop.proposed",
    actor,
    loop_id: id,
    data: { name, version: spec.version },
    notify: true,
  });
  return id;
}

function hashOf(spec: Spec): string {
  return createHash("sha256").update(canonicalJson(spec)).digest("hex");
}
