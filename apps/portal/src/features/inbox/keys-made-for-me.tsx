import { Link } from "@tanstack/react-router";
import { KeyRound } from "lucide-react";
import type { ReactNode } from "react";
import { useOperation } from "../../api/queries";
import { useSession } from "../../api/session";
import { buttonClass } from "../../ui/button";
import { Notice } from "../../ui/notice";

/** Shown for as long as such a key works, since a Mind may have no channel to tell its people through. */
export function KeysMadeForMe(): ReactNode {
  const { person_id } = useSession().person;
  const keys = useOperation("list_keys", { person_id, limit: 200 }).data?.items ?? [];
  const made = keys.filter(({ kind, made_by }) => kind === "personal" && made_by && made_by.person_id !== person_id);
  if (made.length === 0) return null;
  const seeKeys = (
    <Link to="/settings/keys" className={buttonClass({ size: "sm" })}>
      See your keys
    </Link>
  );
  return (
    <Notice tone="warn" icon={KeyRound} title="Someone else made a key that acts as you" action={seeKeys}>
      {made.map(({ name, made_by }) => `${made_by?.email} made ${name}.`).join(" ")} Revoke any that you did not ask
      for.
    </Notice>
  );
}
