CREATE TABLE "assistant_clients" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "redirect_uris" TEXT[],
    "secret_hash" TEXT,
    "expires_at" TIMESTAMPTZ(3),

    CONSTRAINT "assistant_clients_pkey" PRIMARY KEY ("id")
);
CREATE INDEX "assistant_clients_expires_at_idx" ON "assistant_clients"("expires_at");

CREATE TABLE "assistants" (
    "key_id" UUID NOT NULL,
    "client_id" TEXT NOT NULL,
    "redirect_uri" TEXT NOT NULL,
    "resource" TEXT NOT NULL,
    "code_challenge" TEXT NOT NULL,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "assistants_pkey" PRIMARY KEY ("key_id")
);
CREATE INDEX "assistants_expires_at_idx" ON "assistants"("expires_at");
ALTER TABLE "assistants" ADD CONSTRAINT "assistants_key_id_fkey" FOREIGN KEY ("key_id") REFERENCES "keys"("id") ON DELETE CASCADE ON UPDATE CASCADE;

CREATE TABLE "assistant_tokens" (
    "hash" TEXT NOT NULL,
    "key_id" UUID NOT NULL,
    "kind" TEXT NOT NULL,
    "used" BOOLEAN NOT NULL DEFAULT false,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "assistant_tokens_pkey" PRIMARY KEY ("hash"),
    CONSTRAINT "assistant_tokens_kind_known" CHECK ("kind" IN ('code', 'access', 'refresh'))
);
CREATE INDEX "assistant_tokens_key_id_idx" ON "assistant_tokens"("key_id");
CREATE INDEX "assistant_tokens_expires_at_idx" ON "assistant_tokens"("expires_at");
ALTER TABLE "assistant_tokens" ADD CONSTRAINT "assistant_tokens_key_id_fkey" FOREIGN KEY ("key_id") REFERENCES "assistants"("key_id") ON DELETE CASCADE ON UPDATE CASCADE;
