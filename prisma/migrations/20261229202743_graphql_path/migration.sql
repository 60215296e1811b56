ALTER TABLE "connections" ADD COLUMN "graphql_path" TEXT;
