CREATE TABLE "connections" (
    "id" UUID NOT NULL,
    "mind_id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "base_url" TEXT NOT NULL,
    "address_hash" TEXT NOT NULL,
    "header_names" TEXT[],
    "secrets_set" TEXT[],
    "secrets" TEXT NOT NULL,
    "direct_reads" BOOLEAN NOT NULL,
    "sender" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "updated_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "connections_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "actions" (
    "id" UUID NOT NULL,
    "mind_id" UUID NOT NULL,
    "action_id" TEXT NOT NULL,
    "description" TEXT NOT NULL,
    "args_schema" JSON NOT NULL,
    "binding" JSON NOT NULL,
    "claimed" JSON NOT NULL,
    "confirmed" JSON,
    "donor" JSON NOT NULL,
    "revision" INTEGER NOT NULL,
    "updated_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "actions_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "model_roles" (
    "id" UUID NOT NULL,
    "mind_id" UUID NOT NULL,
    "role" TEXT NOT NULL,
    "routes" JSON NOT NULL,
    "updated_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "model_roles_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "memories" (
    "lineage_id" UUID NOT NULL,
    "rollout" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "value" JSON NOT NULL,
    "bytes" INTEGER NOT NULL,

    CONSTRAINT "memories_pkey" PRIMARY KEY ("lineage_id","rollout","key")
);

CREATE TABLE "direct_calls" (
    "id" UUID NOT NULL,
    "mind_id" UUID NOT NULL,
    "action_id" TEXT NOT NULL,
    "args" JSON NOT NULL,
    "dry_run" BOOLEAN NOT NULL,
    "claimed" BOOLEAN NOT NULL DEFAULT false,
    "result" JSON,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "direct_calls_pkey" PRIMARY KEY ("id")
);

CREATE UNIQUE INDEX "connections_mind_id_name_key" ON "connections"("mind_id", "name");

CREATE UNIQUE INDEX "actions_mind_id_action_id_key" ON "actions"("mind_id", "action_id");

CREATE UNIQUE INDEX "model_roles_mind_id_role_key" ON "model_roles"("mind_id", "role");

CREATE INDEX "direct_calls_mind_id_action_id_idx" ON "direct_calls"("mind_id", "action_id");

ALTER TABLE "connections" ADD CONSTRAINT "connections_mind_id_fkey" FOREIGN KEY ("mind_id") REFERENCES "minds"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "actions" ADD CONSTRAINT "actions_mind_id_fkey" FOREIGN KEY ("mind_id") REFERENCES "minds"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "model_roles" ADD CONSTRAINT "model_roles_mind_id_fkey" FOREIGN KEY ("mind_id") REFERENCES "minds"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
