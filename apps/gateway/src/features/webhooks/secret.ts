import { randomBytes } from "node:crypto";
import type { WebhookView } from "@loopgate/spec";
import { actorOf, requireOwner } from "../../platform/access/principal";
import type { Db } from "../../platform/db/database";
import { findProgram } from "../../runtime/store/find-program";
import type { Context, Handler } from "./deps";
import { recentRefusals } from "./refusals";

/** The form that Standard Webhooks needs. The other ways to verify take any text. */
function newSecret(): string {
  return `whsec_${randomBytes(32).toString("base64")}`;
}

export const getWebhook: Handler<"get_webhook"> = async ({ loop_id }, context) => {
  const { secrets, store, principal } = context;
  const { lineageId } = await findProgram(context, loop_id);
  const where = { id: lineageId };
  return store.changeAlone({ lineageId }, async (lineage, { db }) => {
    requireOwner(principal, lineage.ownerId, "loop");
    const { webhook_secret: sealed } = await db.lineage.findUniqueOrThrow({ where, select: { webhook_secret: true } });
    const secret = sealed === null ? newSecret() : secrets.open(sealed);
    if (sealed === null) await db.lineage.updateMany({ where, data: { webhook_secret: secrets.seal(secret) } });
    return webhookView(context, db, lineageId, secret);
  });
};

export const putWebhook: Handler<"put_webhook"> = async ({ loop_id, secret = newSecret() }, context) => {
  const { secrets, store, principal } = context;
  const { lineageId, name } = await findProgram(context, loop_id);
  return store.changeAlone({ lineageId }, async (lineage, { db }) => {
    requireOwner(principal, lineage.ownerId, "loop");
    await db.lineage.updateMany({ where: { id: lineageId }, data: { webhook_secret: secrets.seal(secret) } });
    lineage.record({ type: "loop.webhook_secret_changed", actor: actorOf(principal), loop_id, data: { name } });
    return webhookView(context, db, lineageId, secret);
  });
};

async function webhookView(
  { settings, clock }: Context,
  db: Db,
  lineageId: string,
  secret: string,
): Promise<WebhookView> {
  const refused = await recentRefusals(db, lineageId, clock.now());
  return { url: `${settings.publicUrl}/hooks/${lineageId}`, secret, refused };
}
