import { changeBy } from "@loopgate/engine";
import type { Mandate, ParsedInputOf, Problem, Spec } from "@loopgate/spec";
import { unboundAgentWarnings } from "@loopgate/spec";
import { actorOf, requireOwner } from "../../platform/access/principal";
import { recordEvent } from "../../platform/audit/record";
import { asJson } from "../../platform/db/database";
import { newId } from "../../platform/db/ids";
import type { Transaction } from "../../platform/db/transaction";
import { takeLock, transact } from "../../platform/db/transaction";
import { checkedMandate } from "../../runtime/loops/checked-mandate";
import { checkedSpec } from "../../runtime/loops/checked-spec";
import { loopView } from "../../runtime/loops/view";
import { findProgram } from "../../runtime/store/find-program";
import { mandateOver } from "./check-draft";
import { findSame, hashOf, requireNextVersion } from "./conflict";
import type { Context, Handler } from "./deps";
import { replaceSuggestion } from "./suggestion";

interface Proposal extends Omit<ParsedInputOf<"loop_compose">, "spec" | "suggested_mandate"> {
  spec: Spec;
  suggested: Mandate | undefined;
  warnings: Problem[];
}

export const composeLoop: Handler<"loop_compose"> = async (input, context) => {
  const { db, principal } = context;
  const catalog = await context.catalogs.current(principal.mindId);
  const { spec, warnings } = await checkedSpec(context, catalog, input.spec);
  const suggestion =
    input.suggested_mandate &&
    (await checkedMandate(db, catalog, input.suggested_mandate, { field: "suggested_mandate", specs: [spec] }));
  const unbound = suggestion ? [] : unboundAgentWarnings(spec, catalog);
  if (unbound.length > 0 && !(await mandateOver(context, spec))) warnings.push(...unbound);
  const proposal = {
    ...input,
    spec,
    suggested: suggestion?.mandate,
    warnings: [...warnings, ...(suggestion?.warnings ?? [])],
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
    await requireNextVersion(tx.db, proposal.spec, null);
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
    await requireNextVersion(tx.db, proposal.spec, lineageId);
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
  proposal: Proposal,
  lineageId: string,
): Promise<string | undefined> {
  const { mindId } = context.principal;
  await takeLock(tx, `loop name ${proposal.name}`, mindId);
  const same = await findSame(tx.db, mindId, proposal, lineageId);
  if (!same) return undefined;
  context.foundExisting();
  await replaceSuggestion(context, tx, same, proposal);
  return same;
}

async function insertLoop(context: Context, tx: Transaction, proposal: Proposal, lineageId: string): Promise<string> {
  const { principal, clock } = context;
  const { name, description, spec, suggested, warnings } = proposal;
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
      suggested_mandate: suggested && asJson(suggested),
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
