ALTER TABLE "connections" ADD COLUMN "allow_plain_login" BOOLEAN NOT NULL DEFAULT false;

-- These may depend on a server with no STARTTLS, so they go on as they did, and show a warning.
UPDATE "connections" SET "allow_plain_login" = true
WHERE "kind" = 'smtp' AND 'username' = ANY("secrets_set") AND "base_url" LIKE 'smtp://%'
  AND "base_url" !~* '^smtp://(localhost|127[0-9.]+|\[::1\])([:/?]|$)';
