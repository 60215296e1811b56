CREATE TABLE "cards" (
    "id" UUID NOT NULL,
    "mind_id" UUID NOT NULL,
    "kind" TEXT NOT NULL,
    "loop_id" UUID,
    "case_id" UUID,
    "step" INTEGER,
    "goal_id" UUID,
    "owner_id" UUID NOT NULL,
    "audience" TEXT[],
    "approvals" INTEGER NOT NULL,
    "content" JSON NOT NULL,
    "status" TEXT NOT NULL,
    "answers" JSON NOT NULL DEFAULT '[]',
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "expires_at" TIMESTAMPTZ(3),
    "closed_at" TIMESTAMPTZ(3),

    CONSTRAINT "cards_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "cases" (
    "id" UUID NOT NULL,
    "mind_id" UUID NOT NULL,
    "lineage_id" UUID NOT NULL,
    "loop_id" UUID NOT NULL,
    "rollout" TEXT NOT NULL,
    "inputs" JSON NOT NULL,
    "trigger" JSON NOT NULL,
    "started_by" JSON,
    "retry_of" UUID,
    "started_at" TIMESTAMPTZ(3) NOT NULL,
    "version" INTEGER NOT NULL,
    "status" TEXT NOT NULL,
    "progress" JSON NOT NULL,
    "wake_at" TIMESTAMPTZ(3),
    "spend_micros" BIGINT NOT NULL,
    "outcome" JSON,
    "output" JSON,
    "ended_at" TIMESTAMPTZ(3),
    "score_at" TIMESTAMPTZ(3),
    "quality" JSON,

    CONSTRAINT "cases_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "steps" (
    "case_id" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "data" JSON NOT NULL,
    "held_in" UUID,

    CONSTRAINT "steps_pkey" PRIMARY KEY ("case_id","position")
);

CREATE TABLE "calls" (
    "case_id" UUID NOT NULL,
    "step" INTEGER NOT NULL,
    "mind_id" UUID NOT NULL,
    "lineage_id" UUID NOT NULL,
    "lane" TEXT NOT NULL,
    "pulled" BOOLEAN NOT NULL,
    "ready_at" TIMESTAMPTZ(3) NOT NULL,
    "attempt" INTEGER,
    "lease_until" TIMESTAMPTZ(3),

    CONSTRAINT "calls_pkey" PRIMARY KEY ("case_id","step")
);

CREATE TABLE "events" (
    "seq" BIGSERIAL NOT NULL,
    "mind_id" UUID NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "type" TEXT NOT NULL,
    "actor" JSON,
    "loop_id" UUID,
    "case_id" UUID,
    "card_id" UUID,
    "goal_id" UUID,
    "data" JSON NOT NULL,
    "untold" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "events_pkey" PRIMARY KEY ("seq")
);

CREATE TABLE "minds" (
    "id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "catalog_version" INTEGER NOT NULL DEFAULT 0,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "minds_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "people" (
    "id" UUID NOT NULL,
    "mind_id" UUID NOT NULL,
    "email" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "role" TEXT NOT NULL,
    "teams" TEXT[],
    "first_admin" BOOLEAN NOT NULL DEFAULT false,
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "removed_at" TIMESTAMPTZ(3),

    CONSTRAINT "people_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "keys" (
    "id" UUID NOT NULL,
    "mind_id" UUID NOT NULL,
    "person_id" UUID NOT NULL,
    "kind" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "grants" TEXT[],
    "hash" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "revoked_at" TIMESTAMPTZ(3),

    CONSTRAINT "keys_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "lineages" (
    "id" UUID NOT NULL,
    "mind_id" UUID NOT NULL,
    "owner_id" UUID NOT NULL,
    "last_firing" BIGINT NOT NULL DEFAULT 0,
    "completed_shadow_at" TIMESTAMPTZ(3),
    "completed_active_at" TIMESTAMPTZ(3),
    "webhook_secret" TEXT,

    CONSTRAINT "lineages_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "loops" (
    "id" UUID NOT NULL,
    "mind_id" UUID NOT NULL,
    "lineage_id" UUID NOT NULL,
    "version" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "description" TEXT NOT NULL,
    "spec" JSON NOT NULL,
    "spec_hash" TEXT NOT NULL,
    "warnings" JSON NOT NULL,
    "proposer" JSON NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "status" TEXT NOT NULL,
    "rollout" TEXT NOT NULL,
    "paused_reason" TEXT,
    "approved_at" TIMESTAMPTZ(3),
    "approved_targets" JSON NOT NULL DEFAULT '{}',
    "next_slot_at" TIMESTAMPTZ(3),
    "drain_at" TIMESTAMPTZ(3),
    "last_skip" JSON,
    "failures" INTEGER NOT NULL DEFAULT 0,
    "last_failure_at" TIMESTAMPTZ(3),
    "backoff_until" TIMESTAMPTZ(3),
    "scores" JSON NOT NULL DEFAULT '[]',
    "scores_since" TIMESTAMPTZ(3),

    CONSTRAINT "loops_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "firings" (
    "loop_id" UUID NOT NULL,
    "seq" BIGINT NOT NULL,
    "source" TEXT NOT NULL,
    "due_at" TIMESTAMPTZ(3) NOT NULL,
    "last_due_at" TIMESTAMPTZ(3) NOT NULL,
    "result" TEXT NOT NULL,
    "reason" TEXT,
    "count" INTEGER NOT NULL,
    "case_id" UUID,
    "delivery" UUID,
    "trigger" JSON,
    "bytes" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "firings_pkey" PRIMARY KEY ("loop_id","seq")
);

CREATE TABLE "deliveries" (
    "lineage_id" UUID NOT NULL,
    "key" TEXT NOT NULL,
    "received_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "deliveries_pkey" PRIMARY KEY ("lineage_id","key")
);

CREATE TABLE "daily_spend" (
    "lineage_id" UUID NOT NULL,
    "day" DATE NOT NULL,
    "micros" BIGINT NOT NULL,

    CONSTRAINT "daily_spend_pkey" PRIMARY KEY ("lineage_id","day")
);

CREATE INDEX "cards_mind_id_id_idx" ON "cards"("mind_id", "id");

CREATE INDEX "cards_loop_id_id_idx" ON "cards"("loop_id", "id");

CREATE INDEX "cards_case_id_idx" ON "cards"("case_id");

CREATE INDEX "cards_goal_id_idx" ON "cards"("goal_id") WHERE (goal_id IS NOT NULL);

CREATE INDEX "cards_open" ON "cards"("mind_id", "expires_at", "id") WHERE (status = 'open'::text);

CREATE INDEX "cards_open_escalations" ON "cards"("loop_id") WHERE ((status = 'open'::text) AND (kind = 'escalation'::text));

CREATE INDEX "cases_loop_id_id_idx" ON "cases"("loop_id", "id");

CREATE INDEX "cases_mind_id_id_idx" ON "cases"("mind_id", "id");

CREATE INDEX "cases_open" ON "cases"("loop_id") WHERE (ended_at IS NULL);

CREATE INDEX "cases_not_completed" ON "cases"("mind_id", "status", "id") WHERE (status <> 'completed'::text);

CREATE INDEX "cases_wake_at_idx" ON "cases"("wake_at") WHERE (wake_at IS NOT NULL);

CREATE INDEX "cases_score_at_idx" ON "cases"("score_at") WHERE (score_at IS NOT NULL);

CREATE INDEX "steps_held_in_case_id_position_idx" ON "steps"("held_in", "case_id", "position") WHERE (held_in IS NOT NULL);

CREATE INDEX "calls_ready" ON "calls"("pulled", "mind_id", "lane", "ready_at") WHERE (lease_until IS NULL);

CREATE INDEX "calls_lease_until_idx" ON "calls"("lease_until") WHERE (lease_until IS NOT NULL);

CREATE INDEX "events_mind_id_seq_idx" ON "events"("mind_id", "seq");

CREATE INDEX "events_loop_id_seq_idx" ON "events"("loop_id", "seq") WHERE (loop_id IS NOT NULL);

CREATE INDEX "events_goal_id_seq_idx" ON "events"("goal_id", "seq") WHERE (goal_id IS NOT NULL);

CREATE INDEX "events_untold" ON "events"("seq") WHERE (untold);

CREATE UNIQUE INDEX "people_mind_id_email_key" ON "people"("mind_id", "email") WHERE (removed_at IS NULL);

CREATE UNIQUE INDEX "people_first_admin_key" ON "people"("first_admin") WHERE (first_admin);

CREATE UNIQUE INDEX "keys_hash_key" ON "keys"("hash");

CREATE INDEX "keys_mind_id_id_idx" ON "keys"("mind_id", "id");

CREATE INDEX "lineages_owner_id_idx" ON "lineages"("owner_id");

CREATE INDEX "loops_mind_id_id_idx" ON "loops"("mind_id", "id");

CREATE INDEX "loops_mind_id_name_idx" ON "loops"("mind_id", "name");

CREATE INDEX "loops_mind_id_status_id_idx" ON "loops"("mind_id", "status", "id");

CREATE INDEX "loops_next_slot_at_idx" ON "loops"("next_slot_at") WHERE (next_slot_at IS NOT NULL);

CREATE INDEX "loops_drain_at_idx" ON "loops"("drain_at") WHERE (drain_at IS NOT NULL);

CREATE UNIQUE INDEX "loops_lineage_id_version_key" ON "loops"("lineage_id", "version");

CREATE UNIQUE INDEX "loops_one_active" ON "loops"("lineage_id") WHERE ((rollout = 'active'::text) AND (status <> 'retired'::text));

CREATE INDEX "firings_queued" ON "firings"("loop_id", "seq", "bytes") WHERE (result = 'queued'::text);

CREATE INDEX "firings_delivery_idx" ON "firings"("delivery") WHERE (delivery IS NOT NULL);

CREATE INDEX "deliveries_received_at_idx" ON "deliveries"("received_at");

ALTER TABLE "cards" ADD CONSTRAINT "cards_loop_id_fkey" FOREIGN KEY ("loop_id") REFERENCES "loops"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "cards" ADD CONSTRAINT "cards_case_id_fkey" FOREIGN KEY ("case_id") REFERENCES "cases"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "cases" ADD CONSTRAINT "cases_loop_id_fkey" FOREIGN KEY ("loop_id") REFERENCES "loops"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "steps" ADD CONSTRAINT "steps_case_id_fkey" FOREIGN KEY ("case_id") REFERENCES "cases"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "calls" ADD CONSTRAINT "calls_case_id_fkey" FOREIGN KEY ("case_id") REFERENCES "cases"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "people" ADD CONSTRAINT "people_mind_id_fkey" FOREIGN KEY ("mind_id") REFERENCES "minds"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "keys" ADD CONSTRAINT "keys_mind_id_fkey" FOREIGN KEY ("mind_id") REFERENCES "minds"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "keys" ADD CONSTRAINT "keys_person_id_fkey" FOREIGN KEY ("person_id") REFERENCES "people"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "lineages" ADD CONSTRAINT "lineages_mind_id_fkey" FOREIGN KEY ("mind_id") REFERENCES "minds"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "lineages" ADD CONSTRAINT "lineages_owner_id_fkey" FOREIGN KEY ("owner_id") REFERENCES "people"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "loops" ADD CONSTRAINT "loops_lineage_id_fkey" FOREIGN KEY ("lineage_id") REFERENCES "lineages"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "firings" ADD CONSTRAINT "firings_loop_id_fkey" FOREIGN KEY ("loop_id") REFERENCES "loops"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "deliveries" ADD CONSTRAINT "deliveries_lineage_id_fkey" FOREIGN KEY ("lineage_id") REFERENCES "lineages"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "daily_spend" ADD CONSTRAINT "daily_spend_lineage_id_fkey" FOREIGN KEY ("lineage_id") REFERENCES "lineages"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
ALTER TABLE "loops" ADD CONSTRAINT "loops_states" CHECK (
    "status" IN ('proposed', 'approved', 'paused', 'rejected', 'retired') AND "rollout" IN ('shadow', 'active')
    AND ("rollout" = 'shadow' OR "approved_at" IS NOT NULL)
    AND ("status" = 'approved' OR "next_slot_at" IS NULL)
);

ALTER TABLE "cases" ADD CONSTRAINT "cases_final_means_ended" CHECK (
    ("status" IN ('running', 'waiting')) = ("ended_at" IS NULL)
    AND ("ended_at" IS NULL) = ("outcome" IS NULL)
    AND ("ended_at" IS NULL) = ("wake_at" IS NOT NULL)
);

ALTER TABLE "cards" ADD CONSTRAINT "cards_closed_has_time" CHECK (("status" = 'open') = ("closed_at" IS NULL));

ALTER TABLE "firings" ADD CONSTRAINT "firings_started_has_case" CHECK (("result" = 'started') = ("case_id" IS NOT NULL));
