ALTER TABLE "cases" ADD COLUMN "load_steps" INTEGER[], ADD COLUMN "load_bytes" INTEGER, ADD COLUMN "tries" INTEGER;
