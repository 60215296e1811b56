import { canonicalJson, type Mandate, type Problem } from "@loopgate/spec";
import { actorOf, requireOwner } from "../../platform/access/principal";
import { recordEvent } from "../../platform/audit/record";
import { asJson } from "../../platform/db/database";
import type { Transaction } from "../../platform/db/transaction";
import type { Context } from "./deps";

/** A loop that is composed again keeps its id, and takes the newer suggestion. */
export async function replaceSuggestion(
  context: Context,
  tx: Transaction,
  id: string,
  { suggested, warnings }: { suggested: Mandate | undefined; warnings: Problem[] },
): Promise<void> {
  if (!suggested) return;
  const { principal } = context;
  const select = { name: true, suggested_mandate: true, lineage: { select: { owner_id: true } } };
  const loop = await tx.db.loop.findUniqueOrThrow({ where: { id }, select });
  if (canonicalJson(loop.suggested_mandate) === canonicalJson(suggested)) return;
  requireOwner(principal, loop.lineage.owner_id, "loop");
  await tx.db.loop.updateMany({ where: { id }, data: { suggested_mandate: asJson(suggested), warnings } });
  const data = { name: loop.name };
  await recordEvent(context, tx, principal.mindId, {
    type: "mandate.suggested",
    actor: actorOf(principal),
    loop_id: id,
    data,
  });
}
