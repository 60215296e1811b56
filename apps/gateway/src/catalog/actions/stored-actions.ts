import {
  type ActionClaims,
  type Actor,
  canonicalJson,
  isBuiltIn,
  type JsonObject,
  notFound,
  Refusal,
} from "@loopgate/spec";
import { actorOf, isAdmin, type Principal } from "../../platform/access/principal";
import type { Clock } from "../../platform/clock";
import { asJson, type Db } from "../../platform/db/database";
import { Prisma } from "../../platform/db/generated/client";
import { newId } from "../../platform/db/ids";
import { type Action, type Binding, toAction } from "./action";
import type { Changed } from "./change-catalog";

/** An action as its donor or its import describes it. */
export interface Offer {
  action_id: string;
  description: string;
  args_schema: JsonObject;
  binding: Binding;
  claimed: ActionClaims;
}

export async function findAction(db: Db, mind_id: string, action_id: string): Promise<Action | undefined> {
  if (isBuiltIn(action_id)) {
    throw new Refusal("name_taken", `${action_id} is built in, and cannot be replaced or changed. Use another id.`);
  }
  const row = await db.action.findUnique({ where: { mind_id_action_id: { mind_id, action_id } } });
  return row ? toAction(row) : undefined;
}

export async function getAction(db: Db, mindId: string, actionId: string): Promise<Action> {
  const action = await findAction(db, mindId, actionId);
  if (!action) throw notFound("action");
  return action;
}

/** An agent's donation belongs to its key, and not to every agent of the same person. */
export function requireDonor(principal: Principal, { action_id, donor }: Action): void {
  if (isAdmin(principal) || donor?.id === actorOf(principal).id) return;
  throw new Refusal(
    "not_yours",
    `The action ${action_id} was donated by someone else. Use another id, or ask an admin.`,
  );
}

/** Whether a confirmation of one covers the other. The description is no claim. */
export function isSameOffer(a: Offer, b: Offer): boolean {
  const facts = ({ args_schema, binding, claimed }: Offer): string => canonicalJson([args_schema, binding, claimed]);
  return facts(a) === facts(b);
}

export function claimsInForce(action: Action): ActionClaims | null {
  const { confirmed, effect, dry_run, idempotent, cost_usd } = action;
  return confirmed ? { effect, dry_run, idempotent, cost_usd } : null;
}

export interface Saving {
  offer: Offer;
  confirmed: ActionClaims | null;
  donor: Actor;
  before: Action | undefined;
  event: string;
}

/** Writes nothing if nothing would change, as when a worker donates its actions again at every start. */
export async function saveAction(
  context: { principal: Principal; clock: Clock },
  db: Db,
  changed: Changed,
  saving: Saving,
): Promise<Action> {
  const { offer, confirmed, donor, before } = saving;
  const { action_id, description, args_schema, binding, claimed } = offer;
  if (before && isSameOffer(before, offer) && before.description === description && before.donor?.id === donor.id) {
    if (canonicalJson(claimsInForce(before)) === canonicalJson(confirmed)) return before;
  }
  const identity = { mind_id: context.principal.mindId, action_id };
  const update = {
    description,
    args_schema: asJson(args_schema),
    binding: asJson(binding),
    claimed,
    confirmed: confirmed ?? Prisma.DbNull,
    donor,
    revision: (before?.revision ?? 0) + 1,
    updated_at: new Date(context.clock.now()),
  };
  const create = { ...update, ...identity, id: newId() };
  const action = toAction(await db.action.upsert({ where: { mind_id_action_id: identity }, update, create }));
  changed(saving.event, { action_id, source: action.source, connection: action.connection, claimed, confirmed });
  return action;
}
