-- CreateTable
CREATE TABLE "goals" (
    "id" UUID NOT NULL,
    "mind_id" UUID NOT NULL,
    "owner_id" UUID NOT NULL,
    "parent_id" UUID,
    "slug" TEXT NOT NULL,
    "folder" TEXT,
    "state" JSON NOT NULL,
    "objective" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "session" TEXT,
    "journal_lines" INTEGER NOT NULL,
    "due_at" TIMESTAMPTZ(3),
    "updated_at" TIMESTAMPTZ(3) NOT NULL,
    "ended_at" TIMESTAMPTZ(3),
    "case_id" UUID,
    "call_key" TEXT,
    "call" JSON,

    CONSTRAINT "goals_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "goals_mind_id_id_idx" ON "goals"("mind_id", "id");

-- CreateIndex
CREATE INDEX "goals_mind_id_slug_id_idx" ON "goals"("mind_id", "slug", "id");

-- CreateIndex
CREATE INDEX "goals_parent_id_idx" ON "goals"("parent_id") WHERE (parent_id IS NOT NULL);

-- CreateIndex
CREATE INDEX "goals_due_at_idx" ON "goals"("due_at") WHERE (due_at IS NOT NULL);

-- CreateIndex
CREATE INDEX "goals_awaited" ON "goals"("case_id") WHERE (call IS NOT NULL);

-- CreateIndex
CREATE UNIQUE INDEX "goals_one_open_a_slug" ON "goals"("mind_id", "slug") WHERE (ended_at IS NULL);

-- CreateIndex
CREATE UNIQUE INDEX "goals_one_a_folder" ON "goals"("owner_id", "folder") WHERE (folder IS NOT NULL);

-- CreateIndex
CREATE UNIQUE INDEX "goals_one_a_call" ON "goals"("mind_id", "call_key") WHERE (call_key IS NOT NULL);

-- AddForeignKey
ALTER TABLE "goals" ADD CONSTRAINT "goals_owner_id_fkey" FOREIGN KEY ("owner_id") REFERENCES "people"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "goals" ADD CONSTRAINT "goals_parent_id_fkey" FOREIGN KEY ("parent_id") REFERENCES "goals"("id") ON DELETE SET NULL ON UPDATE CASCADE;


-- A goal has an end time exactly when it has ended.
ALTER TABLE "goals" ADD CONSTRAINT "goals_ended" CHECK ((status IN ('done', 'cancelled')) = (ended_at IS NOT NULL));
