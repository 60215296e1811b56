import type { MandateVerdict } from "@loopgate/spec";
import { Ban, Hand, ShieldCheck } from "lucide-react";
import type { ReactNode } from "react";
import { cn } from "../../lib/cn";
import type { Look } from "../../ui/status";
import { toneText } from "../../ui/tone";

export const verdictLooks: Record<MandateVerdict["verdict"], Look & { would: string }> = {
  run: { label: "Within the mandate", would: "Would go out unasked", tone: "ok", icon: ShieldCheck },
  ask: { label: "Outside the mandate", would: "Would ask", tone: "warn", icon: Hand },
  refuse: { label: "Refused by the mandate", would: "Would be refused", tone: "danger", icon: Ban },
};

interface VerdictProps {
  of: MandateVerdict | undefined;
  would?: boolean;
  className?: string;
}

/** What the mandate said of a call or, with `would`, what it would say if the call were real. */
export function Verdict({ of: ruling, would, className }: VerdictProps): ReactNode {
  if (!ruling) return null;
  const { icon: Icon, tone, ...words } = verdictLooks[ruling.verdict];
  return (
    <span className={cn("flex gap-1.5 text-sm", className)}>
      <Icon className={cn("mt-0.5", toneText[tone])} />
      <span className="wrap-anywhere min-w-0">
        <span className={cn("font-medium", toneText[tone])}>{would ? words.would : words.label}</span>
        {ruling.verdict !== "run" && <bdi>: {ruling.reason}</bdi>}
      </span>
    </span>
  );
}
