ALTER TABLE "connections" ADD COLUMN "oauth" JSON, ADD COLUMN "grant_id" UUID;

CREATE TABLE "oauth_grants" (
    "id" UUID NOT NULL,
    "connection_id" UUID NOT NULL,
    "secrets" TEXT NOT NULL,
    "serial" INTEGER NOT NULL DEFAULT 0,
    "holder" UUID,
    "lease_until" TIMESTAMPTZ(3),
    "awaited_hash" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "oauth_grants_pkey" PRIMARY KEY ("id")
);
CREATE UNIQUE INDEX "oauth_grants_awaited_hash_key" ON "oauth_grants"("awaited_hash");
CREATE INDEX "oauth_grants_connection_id_idx" ON "oauth_grants"("connection_id");
ALTER TABLE "oauth_grants" ADD CONSTRAINT "oauth_grants_connection_id_fkey" FOREIGN KEY ("connection_id") REFERENCES "connections"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "cards" DROP CONSTRAINT "cards_kind_known",
    ADD CONSTRAINT "cards_kind_known" CHECK ("kind" IN ('question', 'action', 'uncertain', 'escalation', 'gate', 'connection'));

ALTER TABLE "halts" ADD CONSTRAINT "halts_cause_known" CHECK ("cause" IN ('person', 'oauth'));
