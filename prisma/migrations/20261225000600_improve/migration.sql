-- CreateTable
CREATE TABLE "improvements" (
    "id" UUID NOT NULL,
    "mind_id" UUID NOT NULL,
    "kind" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "lesson" JSON NOT NULL,
    "made_from" UUID[],
    "replay" JSON,
    "proposed_at" TIMESTAMPTZ(3) NOT NULL,
    "adopted_at" TIMESTAMPTZ(3),
    "adopted_by" JSON,

    CONSTRAINT "improvements_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "tier_bounds" (
    "mind_id" UUID NOT NULL,
    "min_tier" INTEGER NOT NULL,
    "max_tier" INTEGER NOT NULL,

    CONSTRAINT "tier_bounds_pkey" PRIMARY KEY ("mind_id")
);

-- CreateIndex
CREATE INDEX "improvements_mind_id_id_idx" ON "improvements"("mind_id", "id");

-- CreateIndex
CREATE UNIQUE INDEX "improvements_one_live_a_kind" ON "improvements"("mind_id", "kind", "status") WHERE (status <> 'retired'::text);
