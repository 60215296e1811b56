ALTER TABLE "cases" ADD COLUMN "delivery_key" TEXT;
CREATE INDEX "cases_holding_keys" ON "cases"("lineage_id", "delivery_key") WHERE ((delivery_key IS NOT NULL) AND (ended_at IS NULL));

ALTER TABLE "firings" ADD COLUMN "key" TEXT,
    DROP CONSTRAINT "firings_result_known",
    ADD CONSTRAINT "firings_result_known" CHECK ("result" IN ('started', 'queued', 'skipped', 'taken')),
    DROP CONSTRAINT "firings_started_has_case",
    ADD CONSTRAINT "firings_started_has_case" CHECK (("result" IN ('started', 'taken')) = ("case_id" IS NOT NULL));
CREATE INDEX "firings_ready" ON "firings"("loop_id", "seq") WHERE ((result = 'queued'::text) AND (reason IS NULL));
CREATE INDEX "firings_by_key" ON "firings"("loop_id", "key", "seq") WHERE ((result = 'queued'::text) AND (key IS NOT NULL));

ALTER TABLE "loops" ADD COLUMN "open_cases" INTEGER NOT NULL DEFAULT 0,
    ADD COLUMN "queued" INTEGER NOT NULL DEFAULT 0,
    ADD COLUMN "queued_bytes" INTEGER NOT NULL DEFAULT 0;
UPDATE "loops" SET "open_cases" = counted.count
FROM (SELECT "loop_id", count(*) FROM "cases" WHERE "ended_at" IS NULL GROUP BY 1) counted
WHERE "loops"."id" = counted."loop_id";
UPDATE "loops" SET "queued" = counted.count, "queued_bytes" = counted.sum
FROM (SELECT "loop_id", count(*), sum("bytes") FROM "firings" WHERE "result" = 'queued' GROUP BY 1) counted
WHERE "loops"."id" = counted."loop_id";
