import { type ReplayedCase, stringifyJson } from "@loopgate/spec";
import type { ReactNode } from "react";
import { cn } from "../../lib/cn";
import { JsonValue } from "../../ui/json-view";
import { caseStatusLooks, LookBadge, stepStatusLooks } from "../../ui/status";
import { toneText } from "../../ui/tone";

type Course = ReplayedCase["before"];

const howWords = {
  unasked: "Sent unasked",
  asked: "A person is asked first",
  held: "Held in shadow",
};

/** Marks each item that the other list lacks. A repeat is matched once only, so a second like call stands out. */
function markMissing<Item>(items: Item[], others: Item[]): { item: Item; key: number; isOnlyHere: boolean }[] {
  const unmatched = others.map((other) => stringifyJson(other));
  return items.map((item, key) => {
    const match = unmatched.indexOf(stringifyJson(item));
    if (match >= 0) unmatched.splice(match, 1);
    return { item, key, isOnlyHere: match < 0 };
  });
}

/** A replay holds back every call, which is no news to the reader unless the case itself ran in shadow. */
function stepsOf({ steps, mutations }: Course): Course["steps"] {
  if (mutations.some(({ how }) => how === "held")) return steps;
  return steps.map((step) => (step.status === "held" ? { ...step, status: "succeeded" } : step));
}

interface OldBesideNewProps {
  replayed: ReplayedCase;
  oldTitle?: string;
}

export function OldBesideNew({
  replayed: { before, after },
  oldTitle = "What happened",
}: OldBesideNewProps): ReactNode {
  return (
    <div className="grid grid-cols-1 overflow-hidden rounded-xl border max-md:divide-y md:grid-cols-2 md:divide-x">
      <Side title={oldTitle} course={before} other={after} />
      <Side title="With this version" course={after} other={before} isNew />
    </div>
  );
}

function Side({
  title,
  course,
  other,
  isNew,
}: {
  title: string;
  course: Course;
  other: Course;
  isNew?: boolean;
}): ReactNode {
  const marked = isNew ? "border-warn-fill bg-warn-soft" : "border-muted bg-surface";
  return (
    <div className={cn("grid grid-cols-1 content-start gap-2.5 p-3 text-sm", !isNew && "bg-sunken")}>
      <div className="flex items-center justify-between gap-2">
        <h4 className="font-medium text-muted">{title}</h4>
        <LookBadge look={caseStatusLooks[course.status]} />
      </div>
      <ol aria-label="Steps" className="flex flex-wrap gap-1">
        {markMissing(stepsOf(course), stepsOf(other)).map(({ item: { id, status }, key, isOnlyHere }) => {
          const { icon: Icon, tone, label } = stepStatusLooks[status];
          return (
            <li
              key={key}
              title={label}
              className={cn(
                "flex h-6 max-w-full items-center gap-1 rounded-md border px-1.5 text-xs",
                isOnlyHere && marked,
              )}
            >
              <Icon role="img" aria-label={label} className={cn("size-3.5", toneText[tone])} />
              <span className={cn("truncate", status === "skipped" && "text-muted line-through")}>{id}</span>
            </li>
          );
        })}
      </ol>
      {markMissing(course.mutations, other.mutations).map(({ item: { action, args, how, asked }, key, isOnlyHere }) => (
        <div key={key} className={cn("grid grid-cols-1 gap-1 rounded-lg border px-2.5 py-2", isOnlyHere && marked)}>
          <p className="flex flex-wrap items-baseline justify-between gap-x-2">
            <code className="wrap-anywhere font-semibold">{action}</code>
            <span className="text-muted text-xs">
              {howWords[how]}
              {asked !== undefined && (asked ? ", would ask first" : ", would go unasked")}
            </span>
          </p>
          <JsonValue value={args} />
        </div>
      ))}
      {course.mutations.length === 0 && (
        <p className="rounded-lg border border-dashed px-2.5 py-2 text-muted">No change outside</p>
      )}
      {course.outcome && <p className="their-text text-muted">{course.outcome.reason}</p>}
    </div>
  );
}
