-- CreateTable
CREATE TABLE "sample_batches" (
    "seq" BIGSERIAL NOT NULL,
    "samples" JSON NOT NULL,

    CONSTRAINT "sample_batches_pkey" PRIMARY KEY ("seq")
);

-- CreateTable
CREATE TABLE "rollups" (
    "subject_id" UUID NOT NULL,
    "seconds" INTEGER NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "tally" JSON NOT NULL,

    CONSTRAINT "rollups_pkey" PRIMARY KEY ("subject_id","seconds","at")
);

-- CreateTable
CREATE TABLE "notification_channels" (
    "mind_id" UUID NOT NULL,
    "email" TEXT,
    "slack" TEXT,
    "slack_channel" TEXT,
    "webhook" TEXT,

    CONSTRAINT "notification_channels_pkey" PRIMARY KEY ("mind_id")
);

-- CreateTable
CREATE TABLE "notification_choices" (
    "person_id" UUID NOT NULL,
    "topics" JSON NOT NULL,
    "slack_member_id" TEXT,

    CONSTRAINT "notification_choices_pkey" PRIMARY KEY ("person_id")
);

-- CreateTable
CREATE TABLE "notifications" (
    "id" UUID NOT NULL,
    "mind_id" UUID NOT NULL,
    "person_id" UUID,
    "channel" TEXT NOT NULL,
    "connection" TEXT NOT NULL,
    "recipient" TEXT,
    "topic" TEXT NOT NULL,
    "thread" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "count" INTEGER NOT NULL,
    "status" TEXT NOT NULL,
    "attempts" INTEGER NOT NULL,
    "error" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "due_at" TIMESTAMPTZ(3),
    "sending" BOOLEAN NOT NULL DEFAULT false,
    "sent_at" TIMESTAMPTZ(3),

    CONSTRAINT "notifications_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "notification_parts" (
    "id" UUID NOT NULL,
    "notification_id" UUID NOT NULL,
    "notices" JSON NOT NULL,

    CONSTRAINT "notification_parts_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "reminders" (
    "card_id" UUID NOT NULL,
    "due_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "reminders_pkey" PRIMARY KEY ("card_id")
);

-- CreateTable
CREATE TABLE "retention_mark" (
    "only_row" BOOLEAN NOT NULL DEFAULT true,
    "event_seq" BIGINT NOT NULL,

    CONSTRAINT "retention_mark_pkey" PRIMARY KEY ("only_row")
);

-- CreateIndex
CREATE INDEX "rollups_seconds_at_idx" ON "rollups"("seconds", "at");

-- CreateIndex
CREATE INDEX "notifications_mind_id_id_idx" ON "notifications"("mind_id", "id");

-- CreateIndex
CREATE INDEX "notifications_person_id_id_idx" ON "notifications"("person_id", "id") WHERE (person_id IS NOT NULL);

-- CreateIndex
CREATE INDEX "notifications_thread_id_idx" ON "notifications"("thread", "id");

-- CreateIndex
CREATE INDEX "notifications_due_at_idx" ON "notifications"("due_at") WHERE (due_at IS NOT NULL);

-- CreateIndex
CREATE INDEX "notification_parts_notification_id_idx" ON "notification_parts"("notification_id");

-- CreateIndex
CREATE INDEX "reminders_due_at_idx" ON "reminders"("due_at");

-- CreateIndex
CREATE INDEX "loops_troubled" ON "loops"("mind_id") WHERE ((status <> 'retired'::text) AND ((paused_reason IS NOT NULL) OR (failures > 0) OR (last_skip IS NOT NULL)));

-- AddForeignKey
ALTER TABLE "notification_parts" ADD CONSTRAINT "notification_parts_notification_id_fkey" FOREIGN KEY ("notification_id") REFERENCES "notifications"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "notifications" ADD CONSTRAINT "notifications_pending_is_due" CHECK (("status" = 'pending') = ("due_at" IS NOT NULL));

CREATE INDEX "cases_shadow" ON "cases"("mind_id", "id") WHERE (rollout = 'shadow'::text);

CREATE INDEX "cards_uncommon" ON "cards"("mind_id", "id") WHERE ((status = ANY (ARRAY['expired'::text, 'withdrawn'::text])) OR (kind = ANY (ARRAY['uncertain'::text, 'escalation'::text, 'gate'::text])));

-- Open cards, grouped by whom they are for. An audience is hashed, because it may be too long for an index.
DROP INDEX "cards_open";
CREATE INDEX "cards_open" ON "cards"("mind_id", hash_array_extended("audience", 0), "owner_id", "expires_at", "id") WHERE (status = 'open'::text);

CREATE INDEX "events_uncommon" ON "events"("mind_id", "seq") WHERE (type <> ALL (ARRAY['case.started'::text, 'case.ended'::text, 'card.opened'::text, 'card.answered'::text]));

CREATE INDEX "events_uncommon_by_loop" ON "events"("loop_id", "seq") WHERE (type <> ALL (ARRAY['case.started'::text, 'case.ended'::text, 'card.opened'::text, 'card.answered'::text]));
