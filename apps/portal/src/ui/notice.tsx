import { CircleAlert, CircleCheck, EyeOff, Info, type LucideIcon, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { describeError, describeProblem, problemsIn } from "../api/errors";
import { cn } from "../lib/cn";
import { type Tone, toneGround, toneText } from "./tone";

const icons: Partial<Record<Tone, LucideIcon>> = {
  ok: CircleCheck,
  warn: TriangleAlert,
  danger: CircleAlert,
  held: EyeOff,
};

interface NoticeProps {
  tone?: Tone;
  icon?: LucideIcon;
  title?: ReactNode;
  action?: ReactNode;
  role?: "alert" | "status";
  children?: ReactNode;
}

/** Something that the gateway wants the reader to know. */
export function Notice({ tone = "neutral", icon, title, action, role, children }: NoticeProps): ReactNode {
  const Icon = icon ?? icons[tone] ?? Info;
  return (
    <div role={role} className={cn("flex flex-wrap items-center gap-x-4 gap-y-2 rounded-xl p-3", toneGround[tone])}>
      <div className="flex min-w-0 flex-1 basis-64 gap-2.5 text-sm">
        <Icon className={cn("mt-0.5", toneText[tone])} />
        <div className="wrap-anywhere min-w-0 flex-1">
          {title && <p className={cn("font-semibold", tone !== "neutral" && toneText[tone])}>{title}</p>}
          {children}
        </div>
      </div>
      {action}
    </div>
  );
}

/** A refusal in the gateway's own words, with every problem that it lists. Nothing, without an error. */
export function ErrorNotice({ error }: { error: Error | null | undefined }): ReactNode {
  if (!error) return null;
  const problems = problemsIn(error);
  return (
    <Notice tone="danger" role="alert">
      {problems.length < 2 ? (
        describeError(error)
      ) : (
        <ul className="grid gap-1">
          {problems.map(describeProblem).map((problem) => (
            <li key={problem}>{problem}</li>
          ))}
        </ul>
      )}
    </Notice>
  );
}
