ALTER TABLE "lineages" ADD COLUMN "regressions_version" INTEGER NOT NULL DEFAULT 0;

CREATE TABLE "regressions" (
    "id" UUID NOT NULL,
    "lineage_id" UUID NOT NULL,
    "loop_id" UUID NOT NULL,
    "case_id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "rollout" TEXT NOT NULL,
    "recording" TEXT NOT NULL,
    "pinned_by" JSON NOT NULL,
    "pinned_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "regressions_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "replays" (
    "loop_id" UUID NOT NULL,
    "id" UUID NOT NULL,
    "regressions_version" INTEGER NOT NULL,
    "failing" UUID[],
    "report" TEXT NOT NULL,
    "replayed_by" JSON NOT NULL,
    "replayed_at" TIMESTAMPTZ(3) NOT NULL,
    "waiver" JSON,

    CONSTRAINT "replays_pkey" PRIMARY KEY ("loop_id")
);

CREATE INDEX "regressions_lineage_id_id_idx" ON "regressions"("lineage_id", "id");

CREATE UNIQUE INDEX "regressions_lineage_id_case_id_key" ON "regressions"("lineage_id", "case_id");

CREATE INDEX "cases_retry_of_idx" ON "cases"("retry_of") WHERE (retry_of IS NOT NULL);

ALTER TABLE "regressions" ADD CONSTRAINT "regressions_lineage_id_fkey" FOREIGN KEY ("lineage_id") REFERENCES "lineages"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "replays" ADD CONSTRAINT "replays_loop_id_fkey" FOREIGN KEY ("loop_id") REFERENCES "loops"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
