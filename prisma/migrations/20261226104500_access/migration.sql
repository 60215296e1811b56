ALTER TABLE "people" ADD COLUMN "oidc_issuer" TEXT, ADD COLUMN "oidc_subject" TEXT;
CREATE INDEX "people_oidc_subject_idx" ON "people"("oidc_subject");

ALTER TABLE "keys" ADD COLUMN "made_by" UUID;
ALTER TABLE "keys" ADD CONSTRAINT "keys_made_by_fkey" FOREIGN KEY ("made_by") REFERENCES "people"("id") ON DELETE SET NULL ON UPDATE CASCADE;
UPDATE keys SET made_by = people.id FROM events JOIN people ON people.id::text = events.actor ->> 'id'
  WHERE events.type = 'key.created' AND events.data ->> 'key_id' = keys.id::text;

CREATE TABLE "former_addresses" (
    "mind_id" UUID NOT NULL,
    "email" TEXT NOT NULL,
    "person_id" UUID NOT NULL,

    CONSTRAINT "former_addresses_pkey" PRIMARY KEY ("mind_id","email")
);
INSERT INTO former_addresses
  SELECT DISTINCT ON (mind_id, email) mind_id, email, person_id::uuid FROM (
    SELECT seq, mind_id, coalesce(data -> 'changes' -> 'email' ->> 'from', data ->> 'email') AS email,
      coalesce(data ->> 'handed_to', data ->> 'person_id') AS person_id
    FROM events WHERE type IN ('person.removed', 'person.updated')) changes
  WHERE email IS NOT NULL ORDER BY mind_id, email, seq DESC;
