import { describeNode, describeRoute, type Effect, effects, type ProgramNode, traitsOf } from "@loopgate/spec";
import { CircleCheck, CornerDownRight, Funnel, type LucideIcon, Play } from "lucide-react";
import { createContext, type ReactNode, use } from "react";
import { cn } from "../../lib/cn";
import { IconTile } from "../../ui/badge";
import { nodeLooks } from "../../ui/kinds";
import { caseStatusLooks, effectLooks, type Look } from "../../ui/status";
import { Templated } from "../../ui/templated";
import { type Tone, toneText } from "../../ui/tone";
import type { Box, Exit } from "./layout";

interface Surroundings {
  effects: ReadonlyMap<string, Effect>;
  trigger: string;
  onChoose?(node: ProgramNode): void;
}
export const DiagramContext = createContext<Surroundings>({ effects: new Map(), trigger: "" });

const effectBorders: Partial<Record<Tone, string>> = {
  info: "border-info/50",
  warn: "border-warn-fill",
  danger: "border-danger-fill",
};

export function BoxContent({ box }: { box: Box }): ReactNode {
  const { trigger } = use(DiagramContext);
  switch (box.type) {
    case "start":
      return <Pill icon={Play} text={trigger} />;
    case "finish":
      return <Pill icon={CircleCheck} text="The case completes" />;
    case "frame":
      return (
        <div className="h-full rounded-2xl border border-line-strong border-dashed bg-hover/50 px-3 py-1.5 text-muted text-xs">
          For each item
        </div>
      );
    case "step":
      return <Step node={box.node} listed={box.listed} />;
    case "ending":
      return <Ending exit={box.exit} endsItem={box.endsItem} />;
  }
}

function Pill({ icon: Icon, text }: { icon: LucideIcon; text: string }): ReactNode {
  return (
    <p className="mx-auto flex h-full w-fit max-w-full items-center gap-2 rounded-full bg-ink px-3.5 font-medium text-sm text-surface">
      <Icon className="size-3.5" />
      <span className="truncate">{text}</span>
    </p>
  );
}

function Step({ node, listed }: { node: ProgramNode; listed: Exit[] }): ReactNode {
  const { effects: known, onChoose } = use(DiagramContext);
  const called = traitsOf(node)
    .calls?.(node)
    .map(({ action }) => known.get(action));
  const effect = effects.findLast((each) => called?.includes(each));
  const kind = nodeLooks[node.node];
  const { tone, label } = effect ? effectLooks[effect] : kind;
  return (
    <button
      type="button"
      onClick={() => onChoose?.(node)}
      className={cn(
        "pointer-events-auto flex size-full flex-col overflow-hidden rounded-xl border border-line-strong bg-raised text-left shadow-control hover:border-accent",
        effectBorders[tone],
      )}
    >
      <span className="flex w-full flex-1 items-center gap-3 px-3">
        <IconTile tone={tone} icon={kind.icon} />
        <span className="min-w-0 flex-1">
          <span className="flex justify-between gap-2 text-xs">
            <span className={cn("shrink-0 font-medium", toneText[tone])}>{label}</span>
            <code className="truncate text-muted">{node.id}</code>
          </span>
          <span className="wrap-anywhere line-clamp-2 text-sm">
            <Templated text={describeNode(node)} />
          </span>
        </span>
      </span>
      <span className="w-full border-t px-3 py-1 text-muted text-xs empty:hidden">
        {node.when !== undefined && <Row icon={Funnel} text={`Only if ${String(node.when).replace(/^{{|}}$/g, "")}`} />}
        {listed.map(({ condition, route }) => (
          <Row key={condition} icon={CornerDownRight} text={`${condition}: ${describeRoute(route)}`} />
        ))}
      </span>
    </button>
  );
}

function Row({ icon: Icon, text }: { icon: LucideIcon; text: string }): ReactNode {
  return (
    <span title={text} className="flex h-5.5 items-center gap-1.5">
      <Icon className="size-3" />
      <span className="truncate">{text}</span>
    </span>
  );
}

const endingLooks: Record<string, Look> = {
  escalate: caseStatusLooks.escalated,
  fail: caseStatusLooks.failed,
  complete: caseStatusLooks.completed,
};

function Ending({ exit: { condition, route }, endsItem }: { exit: Exit; endsItem: boolean }): ReactNode {
  const [[ending = "", reason] = []] = Object.entries(route);
  const { tone, icon: Icon } = endingLooks[ending] ?? nodeLooks.complete_escalate;
  return (
    <div
      title={String(reason)}
      className="pointer-events-auto flex h-full items-center gap-2 rounded-xl border bg-raised px-2.5 text-xs"
    >
      <Icon className={toneText[tone]} />
      <div className="min-w-0">
        <p className="truncate font-medium">
          {" "}
          {condition}: {endsItem && ending === "complete" ? "on to the next item" : `the case ${ending}s`}
        </p>
        <p className="truncate text-muted">{reason}</p>
      </div>
    </div>
  );
}
