ALTER TABLE "lineages" ADD COLUMN "mandate" JSON, ADD COLUMN "mandate_windows" JSON;

ALTER TABLE "loops" ADD COLUMN "suggested_mandate" JSON;

CREATE TABLE "mandate_calls" (
    "lineage_id" UUID NOT NULL,
    "seq" BIGSERIAL NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "rollout" TEXT NOT NULL,
    "action" TEXT NOT NULL,
    "args" JSON NOT NULL,

    CONSTRAINT "mandate_calls_pkey" PRIMARY KEY ("lineage_id", "seq"),
    CONSTRAINT "mandate_calls_rollout_known" CHECK ("rollout" IN ('shadow', 'active'))
);

CREATE INDEX "mandate_calls_at_idx" ON "mandate_calls"("at");

CREATE TABLE "mandate_counts" (
    "counter" UUID NOT NULL,
    "value" TEXT COLLATE "C" NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "amount" DECIMAL NOT NULL,
    "total" DECIMAL NOT NULL,

    CONSTRAINT "mandate_counts_pkey" PRIMARY KEY ("counter", "value", "at"),
    CONSTRAINT "mandate_counts_within_limit" CHECK ("total" >= "amount")
);

CREATE INDEX "mandate_counts_at_idx" ON "mandate_counts"("at");
