ALTER TABLE "memories" ADD COLUMN "expires_at" TIMESTAMPTZ(3);

-- Partial, so that no plan looks up a key through it.
CREATE INDEX "memories_lapsing" ON "memories"("lineage_id", "rollout", "expires_at") WHERE "expires_at" IS NOT NULL;

CREATE TABLE "memory_stores" (
    "lineage_id" UUID NOT NULL,
    "rollout" TEXT NOT NULL,
    "keys" INTEGER NOT NULL,
    "bytes" INTEGER NOT NULL,

    CONSTRAINT "memory_stores_pkey" PRIMARY KEY ("lineage_id","rollout"),
    CONSTRAINT "memory_stores_rollout_known" CHECK ("rollout" IN ('shadow', 'active'))
);

INSERT INTO "memory_stores"
SELECT "lineage_id", "rollout", count(*), sum("bytes") FROM "memories" GROUP BY "lineage_id", "rollout";

CREATE TABLE "memory_receipts" (
    "case_id" UUID NOT NULL,
    "step" INTEGER NOT NULL,
    "output" JSON NOT NULL,

    CONSTRAINT "memory_receipts_pkey" PRIMARY KEY ("case_id","step")
);
