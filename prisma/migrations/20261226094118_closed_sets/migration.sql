-- Each closed set of values has a check named <table>_<column>_known. A loop's are in loops_states.
-- Sets that grow with the code are left open, so that adding to them needs no migration: kinds of connection and
-- trigger, grants, topics, event types, and the reasons for a pause or a skip.

ALTER TABLE "cards"
    ADD CONSTRAINT "cards_kind_known" CHECK ("kind" IN ('question', 'action', 'uncertain', 'escalation', 'gate')),
    ADD CONSTRAINT "cards_status_known" CHECK ("status" IN ('open', 'answered', 'expired', 'withdrawn'));

ALTER TABLE "cases"
    ADD CONSTRAINT "cases_status_known" CHECK ("status" IN ('running', 'waiting', 'completed', 'escalated', 'rejected', 'failed', 'cancelled')),
    ADD CONSTRAINT "cases_rollout_known" CHECK ("rollout" IN ('shadow', 'active'));

ALTER TABLE "firings"
    ADD CONSTRAINT "firings_result_known" CHECK ("result" IN ('started', 'queued', 'skipped'));

ALTER TABLE "goals"
    ADD CONSTRAINT "goals_status_known" CHECK ("status" IN ('working', 'waiting', 'limit_paused', 'paused', 'blocked', 'done', 'cancelled'));

ALTER TABLE "improvements"
    ADD CONSTRAINT "improvements_kind_known" CHECK ("kind" IN ('pacing', 'tier_floors', 'skill')),
    ADD CONSTRAINT "improvements_status_known" CHECK ("status" IN ('proposed', 'adopted', 'retired'));

ALTER TABLE "keys"
    ADD CONSTRAINT "keys_kind_known" CHECK ("kind" IN ('agent', 'personal'));

ALTER TABLE "memories"
    ADD CONSTRAINT "memories_rollout_known" CHECK ("rollout" IN ('shadow', 'active'));

ALTER TABLE "model_roles"
    ADD CONSTRAINT "model_roles_role_known" CHECK ("role" IN ('fast', 'explore', 'coding', 'deep', 'review'));

ALTER TABLE "notifications"
    ADD CONSTRAINT "notifications_channel_known" CHECK ("channel" IN ('email', 'slack', 'webhook')),
    ADD CONSTRAINT "notifications_status_known" CHECK ("status" IN ('pending', 'sent', 'failed', 'dropped'));

ALTER TABLE "people"
    ADD CONSTRAINT "people_role_known" CHECK ("role" IN ('viewer', 'member', 'admin'));

ALTER TABLE "regressions"
    ADD CONSTRAINT "regressions_status_known" CHECK ("status" IN ('completed', 'escalated', 'rejected', 'failed', 'cancelled')),
    ADD CONSTRAINT "regressions_rollout_known" CHECK ("rollout" IN ('shadow', 'active'));

ALTER TABLE "sessions"
    ADD CONSTRAINT "sessions_method_known" CHECK ("method" IN ('link', 'password', 'oidc'));

ALTER TABLE "workers"
    ADD CONSTRAINT "workers_role_known" CHECK ("role" IN ('all', 'api', 'worker'));
