CREATE TABLE "halts" (
    "id" UUID NOT NULL,
    "mind_id" UUID NOT NULL,
    "scope" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "cause" TEXT NOT NULL,
    "loop_id" UUID,
    "note" TEXT,
    "created_by" JSON NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "halts_pkey" PRIMARY KEY ("id"),
    CONSTRAINT "halts_scope_known" CHECK ("scope" IN ('mind', 'connection', 'loop'))
);
CREATE UNIQUE INDEX "halts_mind_id_scope_subject_cause_key" ON "halts"("mind_id", "scope", "subject", "cause");

CREATE TABLE "halt_waits" (
    "halt_id" UUID NOT NULL,
    "kind" TEXT NOT NULL,
    "id" UUID NOT NULL,
    "mind_id" UUID NOT NULL,
    "lineage_id" UUID,

    CONSTRAINT "halt_waits_pkey" PRIMARY KEY ("halt_id", "kind", "id"),
    CONSTRAINT "halt_waits_kind_known" CHECK ("kind" IN ('case', 'deliveries', 'message', 'score'))
);

CREATE TABLE "side_calls" (
    "id" UUID NOT NULL,
    "mind_id" UUID NOT NULL,
    "lineage_id" UUID,
    "connection" TEXT,
    "tells_people" BOOLEAN NOT NULL,
    "lease_until" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "side_calls_pkey" PRIMARY KEY ("id")
);

ALTER TABLE "notifications" ADD COLUMN "lineage_id" UUID;
