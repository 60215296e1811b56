import {
  canonicalJson,
  invalid,
  type ParsedInputOf,
  type Problem,
  Refusal,
  schemaProblems,
  toMicros,
} from "@loopgate/spec";
import { type Action, actionView, type Binding } from "../../catalog/actions/action";
import { changeCatalog } from "../../catalog/actions/change-catalog";
import { bytesOfOffer, requireRoomForActions } from "../../catalog/actions/mind-catalog";
import {
  claimsInForce,
  findAction,
  getAction,
  isSameOffer,
  type Offer,
  requireDonor,
  saveAction,
} from "../../catalog/actions/stored-actions";
import { urlWithin } from "../../catalog/connections/bounds";
import { connectionProblem } from "../../catalog/connections/named-connection";
import { actorOf, isAdmin, type Principal } from "../../platform/access/principal";
import type { Db } from "../../platform/db/database";
import { reasonOf } from "../../platform/reason";
import { ifAffordable } from "../../platform/threads/task";
import type { Handler } from "./deps";

const ANY_BASE = new URL("https://example.com/base");

export const donateAction: Handler<"donate_action"> = async (input, context) => {
  const catalog = await context.catalogs.current(context.principal.mindId);
  requireRoomForActions(catalog, [{ action_id: input.action_id, bytes: bytesOfOffer(input) }]);
  // Before the lock, since a large schema takes seconds to compile.
  const unusable = ifAffordable(context.threads, () => schemaProblems(input.args_schema));
  return changeCatalog(context, async (db, changed) => {
    const { principal } = context;
    const { action_id, description, args_schema, connection, path = "", ...claimed } = input;
    const before = await findAction(db, principal.mindId, action_id);
    const inherits = before !== undefined && (await succeedsDonor(db, principal, before));
    if (before && !inherits) requireDonor(principal, before);
    const problems = await problemsOf(db, principal.mindId, input, unusable);
    if (problems.length > 0) throw invalid(problems);

    const binding: Binding = connection === undefined ? { source: "pulled" } : { source: "served", connection, path };
    const offer: Offer = { action_id, description, args_schema, binding, claimed };
    const kept = before && !inherits && isSameOffer(before, offer) ? claimsInForce(before) : null;
    // An admin who only restates an agent's action does not take it from the agent's worker.
    const restates = isAdmin(principal) && canonicalJson(before?.binding) === canonicalJson(binding);
    const donor = (restates && before?.donor) || actorOf(principal);
    const confirmed = isAdmin(principal) ? claimed : kept;
    return actionView(
      await saveAction(context, db, changed, { offer, confirmed, donor, before, event: "action.donated" }),
    );
  });
};

/** A new key may take over from a revoked one of the same person, though not its confirmation. */
async function succeedsDonor(db: Db, principal: Principal, { donor }: Action): Promise<boolean> {
  if (donor?.kind !== "agent" || principal.kind !== "agent" || donor.id === principal.keyId) return false;
  return (
    (await db.key.count({ where: { id: donor.id, person_id: principal.person.id, revoked_at: { not: null } } })) > 0
  );
}

async function problemsOf(
  db: Db,
  mindId: string,
  input: ParsedInputOf<"donate_action">,
  unusable: string[],
): Promise<Problem[]> {
  const { connection, path, cost_usd } = input;
  const problems = unusable.map((message) => ({ path: "args_schema", message }));
  problems.push(...costProblems(cost_usd));
  if (connection === undefined) {
    const message = "A path needs a connection. Leave both out if a worker claims the calls.";
    return path === undefined ? problems : [...problems, { path: "connection", message }];
  }
  const message = await connectionProblem(db, mindId, connection, ["http"]);
  if (message) problems.push({ path: "connection", message });
  if (path === undefined)
    return [...problems, { path: "path", message: "Say where under base_url to post, such as /refund." }];
  try {
    urlWithin(ANY_BASE, path);
  } catch (error) {
    problems.push({ path: "path", message: reasonOf(error) });
  }
  return problems;
}

function costProblems(usd: number): Problem[] {
  const message = "Money is counted in millionths of a dollar. Give 0, or at least 0.000001.";
  return usd > 0 && toMicros(usd) === 0 ? [{ path: "cost_usd", message }] : [];
}

export const confirmAction: Handler<"confirm_action"> = ({ action_id, revision, ...corrections }, context) =>
  changeCatalog(context, async (db, changed) => {
    const before = await getAction(db, context.principal.mindId, action_id);
    if (revision !== undefined && revision !== before.revision) {
      throw new Refusal("stale_revision", `${action_id} has changed since you looked at it. Read it again.`);
    }
    const confirmed = { ...(claimsInForce(before) ?? before.claimed), ...corrections };
    const problems = costProblems(confirmed.cost_usd);
    if (confirmed.dry_run && before.source === "mcp") {
      problems.push({ path: "dry_run", message: "An MCP tool cannot be asked for a dry run. Leave it false." });
    }
    if (problems.length > 0) throw invalid(problems);
    const saving = { offer: before, confirmed, donor: before.donor ?? actorOf(context.principal), before };
    return actionView(await saveAction(context, db, changed, { ...saving, event: "action.confirmed" }));
  });

export const deleteAction: Handler<"delete_action"> = ({ action_id }, context) =>
  changeCatalog(context, async (db, changed) => {
    const action = await getAction(db, context.principal.mindId, action_id);
    requireDonor(context.principal, action);
    await db.action.delete({ where: { id: action.id } });
    changed("action.deleted", { action_id });
    return { deleted: true as const };
  });
