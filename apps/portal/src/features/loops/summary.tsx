import type { LoopView } from "@loopgate/spec";
import {
  Bot,
  CalendarClock,
  Coins,
  Eye,
  Gauge,
  type LucideIcon,
  MessageCircleQuestion,
  PenLine,
  User,
} from "lucide-react";
import type { ReactNode } from "react";
import { countOf } from "../../lib/format";
import { Notice } from "../../ui/notice";
import { Quoted } from "../../ui/quoted";

const icons: Record<string, LucideIcon> = {
  Runs: CalendarClock,
  Reads: Eye,
  Changes: PenLine,
  Asks: MessageCircleQuestion,
  Spends: Coins,
};

/** The gateway writes a summary as one `Topic: text` line a topic. */
export function summaryTopics({ summary }: Pick<LoopView, "summary">): Map<string, string> {
  return new Map(Array.from(summary.matchAll(/^(\w+): (.*)$/gm), ([, topic = "", text = ""]) => [topic, text]));
}

export function Summary({ loop }: { loop: Pick<LoopView, "summary"> }): ReactNode {
  return (
    <dl className="grid gap-x-4 sm:grid-cols-[6rem_minmax(0,1fr)] sm:gap-y-2.5">
      {Array.from(summaryTopics(loop), ([topic, text]) => {
        const Icon = icons[topic] ?? Gauge;
        return (
          <div key={topic} className="contents">
            <dt className="flex h-5.5 items-center gap-2 font-medium text-muted text-sm">
              <Icon /> {topic}
            </dt>
            <dd className="wrap-anywhere max-sm:mb-2 max-sm:pl-6">{text}</dd>
          </div>
        );
      })}
    </dl>
  );
}

export function Warnings({ loop: { warnings } }: { loop: LoopView }): ReactNode {
  if (warnings.length === 0) return null;
  return (
    <Notice tone="warn" title={`${countOf(warnings.length, "thing")} may not be meant`}>
      <ul className="grid gap-1">
        {warnings.map(({ path, message }) => (
          <li key={path + message}>
            {message} <code className="text-muted text-xs">{path}</code>
          </li>
        ))}
      </ul>
    </Notice>
  );
}

export function ProposersWords({ loop: { proposer, spec, description } }: { loop: LoopView }): ReactNode {
  return (
    <Quoted
      source={`In the words of ${proposer.name}, not checked by Loopgate`}
      icon={proposer.kind === "agent" ? Bot : User}
    >
      <p>{spec.purpose}</p>
      {description && <p className="mt-1 text-muted">{description}</p>}
    </Quoted>
  );
}
