import { adoptSecret, identifyInstall } from "../../platform/db/install";
import { requireMigrated } from "../../platform/db/migrate";
import { resealAll } from "../../platform/db/reseal";
import { withClient } from "../../platform/db/with-client";
import { Secrets } from "../../platform/secrets";
import { withInstall } from "../launcher/install";
import { newSecret, writeSecretFile } from "../machine/data-folder";
import type { Environment } from "../settings";

export interface RotateOptions {
  lostSecret?: boolean;
}

/** A secret in the data folder is replaced by a new one. Otherwise the environment names the new and the old. */
export function rotateSecret(environment: Environment, { lostSecret }: RotateOptions): Promise<string> {
  return withInstall(environment, { create: false }, async ({ settings, secretFile, requireSoleUse }) => {
    if (secretFile) requireSoleUse("Stop it first: it would go on using the old secret.");
    else if (settings.fallbackSecrets.length === 0 && !lostSecret) {
      throw new Error("Set LOOPGATE_SECRET to the new secret and LOOPGATE_FALLBACK_SECRET to the old one.");
    }
    const next = secretFile ? newSecret() : settings.secret;
    const known = [settings.secret, ...settings.fallbackSecrets];
    const secrets = new Secrets(next, known);

    const { resealed, unreadable } = await withClient(settings.databaseUrl, async (client) => {
      await requireMigrated(client);
      if (!lostSecret) await identifyInstall(client, secrets);
      // If this is interrupted, the gateway starts with both and can read everything.
      if (secretFile) writeSecretFile(secretFile, [next, ...known]);
      const resealing = await resealAll(client, secrets);
      await adoptSecret(client, secrets);
      return resealing;
    });
    if (secretFile) writeSecretFile(secretFile, [next]);

    return [
      `Stored secrets encrypted anew: ${resealed}`,
      ...[...unreadable].map(
        ([column, count]) => `Left as they were, since no secret opens them: ${count} in ${column}`,
      ),
      secretFile ? `The new secret is in ${secretFile}` : "LOOPGATE_FALLBACK_SECRET can now be removed.",
      "Backups made before now need the old secret.",
    ].join("\n");
  });
}
