ALTER TABLE "cases" ADD COLUMN "score_holder" UUID;

ALTER TABLE "events" RENAME COLUMN "untold" TO "notify";
ALTER INDEX "events_untold" RENAME TO "events_notify";
