import type { LoopView } from "@loopgate/spec";
import {
  Bot,
  CalendarClock,
  Clock,
  Coins,
  Eye,
  Funnel,
  Gauge,
  type LucideIcon,
  MessageCircleQuestion,
  PenLine,
  Play,
  Repeat,
  Repeat1,
  Send,
  ShieldCheck,
  TextCursorInput,
  TriangleAlert,
  User,
} from "lucide-react";
import type { ReactNode } from "react";
import { cn } from "../../lib/cn";
import { countOf } from "../../lib/format";
import { Badge } from "../../ui/badge";
import { Notice } from "../../ui/notice";
import { Quoted } from "../../ui/quoted";
import { Templated } from "../../ui/templated";

const icons: Record<string, LucideIcon> = {
  Runs: CalendarClock,
  Starts: Play,
  Inputs: TextCursorInput,
  Reads: Eye,
  Changes: PenLine,
  Mandate: ShieldCheck,
  Asks: MessageCircleQuestion,
  Spends: Coins,
};

/** The gateway writes a summary as one `Topic: text` line a topic. */
export function summaryTopics({ summary }: Pick<LoopView, "summary">): Map<string, string> {
  return new Map(Array.from(summary.matchAll(/^(\w+): (.*)$/gm), ([, topic = "", text = ""]) => [topic, text]));
}

/** What it changes comes first, since that is what an owner answers for. */
export function Summary({ loop }: { loop: Pick<LoopView, "summary"> }): ReactNode {
  const rank = (topic: string): number => ["Mandate", "Changes"].indexOf(topic);
  const topics = [...summaryTopics(loop)].sort(([a], [b]) => rank(b) - rank(a));
  return (
    <dl className="grid grid-cols-1 gap-x-4 sm:grid-cols-[6rem_minmax(0,1fr)] sm:gap-y-2.5">
      {topics.map(([topic, text]) => {
        const Icon = icons[topic] ?? Gauge;
        return (
          <div key={topic} className="contents">
            <dt className="flex h-5.5 items-center gap-2 font-medium text-muted text-sm">
              <Icon /> {topic}
            </dt>
            <dd className="wrap-anywhere max-sm:mb-2">
              <p className="max-sm:pl-6">
                <Templated text={text} />
              </p>
              {topic === "Changes" && <Mutations summary={loop.summary} />}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

const detailLooks: [RegExp, LucideIcon, string?][] = [
  [/^(Otherwise n|N)obody is asked|^The loop marks/, TriangleAlert, "font-medium text-warn"],
  [/^(Again and again|Up to \d)/, Repeat, "font-medium"],
  [/^At most once/, Repeat1],
  [/^Sends/, Send],
  [/^(Asks|The owner approves)|: asks /, MessageCircleQuestion],
  [/^(Beyond what the|The) mandate/, ShieldCheck],
  [/^Waits/, Clock],
];

/** Each mutation is a line that begins with a dash, and its details are the indented lines under it. */
function Mutations({ summary }: { summary: string }): ReactNode {
  const mutations = Array.from(summary.matchAll(/^- (.*) \((.*)\)((?:\n {2}.*)*)/gm));
  return (
    <ul aria-label="What it can change" className="mt-2 mb-1 grid grid-cols-1 gap-2 empty:hidden">
      {mutations.map(({ 1: heading = "", 2: effect, 3: details = "", index }) => (
        <li key={index} className="rounded-xl border border-line-strong px-3 py-2.5">
          <p className="flex flex-wrap items-baseline justify-between gap-x-3 gap-y-1">
            <span className="min-w-0 font-semibold">
              <Templated text={heading} />
            </span>
            <Badge tone={effect === "reversible" ? "warn" : "danger"}>{effect}</Badge>
          </p>
          <ul className="mt-1.5 grid grid-cols-1 gap-1 text-sm">
            {[...new Set(details.split("\n  ").slice(1))].map((detail) => {
              const [, Icon = Funnel, look] = detailLooks.find(([pattern]) => pattern.test(detail)) ?? [];
              return (
                <li key={detail} className={cn("flex gap-2", look)}>
                  <Icon className="mt-0.5 size-3.5 shrink-0 opacity-70" />
                  <span className="min-w-0">
                    <Templated text={detail} />
                  </span>
                </li>
              );
            })}
          </ul>
        </li>
      ))}
    </ul>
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
