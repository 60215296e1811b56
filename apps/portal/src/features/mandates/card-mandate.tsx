import type { CardView } from "@loopgate/spec";
import { Link } from "@tanstack/react-router";
import { ShieldPlus } from "lucide-react";
import type { ReactNode } from "react";
import { useOperation } from "../../api/queries";
import { buttonClass } from "../../ui/button";
import { useManageBar } from "../loops/state";
import { Verdict } from "./verdict";

/** On an action card: why it asks, and the way to stop it asking. */
export function CardMandate({ card }: { card: CardView }): ReactNode {
  const { kind, loop_id, card_id, reason, status } = card;
  const isOffered = kind === "action" && status === "open" && card.effect !== "read_only";
  const loop = useOperation("get_loop", { loop_id: loop_id ?? "" }, { enabled: isOffered }).data;
  const mayAllow = useManageBar(loop) === null && isOffered && loop;
  if (!reason && !mayAllow) return null;
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
      {reason && <Verdict of={{ verdict: "ask", reason }} />}
      {mayAllow && (
        <Link
          to="/loops/$loop_id/mandate"
          params={{ loop_id: loop.loop_id }}
          search={{ card: card_id }}
          className={buttonClass({ size: "sm" })}
        >
          <ShieldPlus /> Allow calls like this
        </Link>
      )}
    </div>
  );
}
