import type { CardView } from "@loopgate/spec";
import { Lock, Unplug } from "lucide-react";
import type { ReactNode } from "react";
import { useHasGrant } from "../../api/session";
import { isObject } from "../../lib/values";
import { Notice } from "../../ui/notice";
import { Quoted } from "../../ui/quoted";
import { ConnectButton } from "../settings/connections/connect-button";

/** Asks an admin to connect an OAuth connection. It takes no answer, and closes once that is done. */
export function ConnectionCard({ card: { subject, question, details, status } }: { card: CardView }): ReactNode {
  const isAdmin = useHasGrant("admin");
  return (
    <>
      <p className="wrap-anywhere font-medium text-lg">{question}</p>
      {isObject(details) && (
        <Quoted source="Why" icon={Unplug}>
          {String(details.reason)}
        </Quoted>
      )}
      {status !== "open" ? (
        <Notice tone="ok">Calls no longer wait for this.</Notice>
      ) : isAdmin ? (
        <div>
          <ConnectButton name={subject} variant="primary" />
        </div>
      ) : (
        <Notice icon={Lock}>This is for an admin to do.</Notice>
      )}
    </>
  );
}
