ALTER TABLE "goals" ADD COLUMN "runner" TEXT, ADD COLUMN "workspace" TEXT;

CREATE INDEX "goals_for_a_runner" ON "goals"("owner_id", "runner") WHERE (ended_at IS NULL);

CREATE INDEX "goals_dropped" ON "goals"("mind_id", "ended_at") WHERE (status = 'cancelled'::text);

CREATE TABLE "runners" (
    "id" UUID NOT NULL,
    "mind_id" UUID NOT NULL,
    "owner_id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "report" JSON NOT NULL,
    "last_seen_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "runners_pkey" PRIMARY KEY ("id")
);

CREATE UNIQUE INDEX "runners_owner_id_name_key" ON "runners"("owner_id", "name");

CREATE INDEX "runners_mind_id_id_idx" ON "runners"("mind_id", "id");

-- A person who could drive goals with a key can vouch for their checks with it.
UPDATE "keys" SET "grants" = array_append("grants", 'run_goals') WHERE "kind" = 'personal' AND 'operate_loops' = ANY("grants");
