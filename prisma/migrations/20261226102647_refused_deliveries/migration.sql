CREATE TABLE "refused_deliveries" (
    "lineage_id" UUID NOT NULL,
    "code" TEXT NOT NULL,
    "detail" TEXT NOT NULL,
    "count" BIGINT NOT NULL,
    "first_at" TIMESTAMPTZ(3) NOT NULL,
    "last_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "refused_deliveries_pkey" PRIMARY KEY ("lineage_id","code")
);

ALTER TABLE "refused_deliveries" ADD CONSTRAINT "refused_deliveries_lineage_id_fkey" FOREIGN KEY ("lineage_id") REFERENCES "lineages"("id") ON DELETE CASCADE ON UPDATE CASCADE;
