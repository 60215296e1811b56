import { type Allowance, describeMandate, type LimitUsage, type LoopView, type MandateView } from "@loopgate/spec";
import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useOperation } from "../../api/queries";
import { cn } from "../../lib/cn";
import { buttonClass } from "../../ui/button";
import { Meter } from "../../ui/meter";
import { Notice } from "../../ui/notice";
import { Panel } from "../../ui/page";
import { RelativeTime } from "../../ui/time";
import { isEnded, useManageBar } from "../loops/state";
import { changesThings, MandateOffers, withoutMandate } from "./offer";
import { MandateWords } from "./words";

const NEARLY_FULL = 0.8;

const figure = (number: number): string => number.toLocaleString("en-US", { maximumFractionDigits: 20 });

export function MandateOnLoop({ loop }: { loop: LoopView }): ReactNode {
  const { loop_id, suggested_mandate, proposer } = loop;
  const view = useOperation("get_mandate", { loop_id }).data;
  const mayManage = useManageBar(loop) === null;
  if (!view) return null;
  const { mandate, text, set_by, set_at, warnings } = view;
  if (!mandate) {
    if (!changesThings(loop) || isEnded(loop)) return null;
    return (
      <Panel
        title="No mandate"
        description={`${withoutMandate(loop)} A mandate sets limits that only a person can change.`}
      >
        <MandateOffers loop={loop} />
      </Panel>
    );
  }
  const editor = { to: "/loops/$loop_id/mandate", params: { loop_id } } as const;
  const suggestsAnother =
    suggested_mandate && describeMandate(suggested_mandate) !== text && (set_at ?? "") < loop.created_at;
  return (
    <Panel
      title="Mandate"
      description={
        <>
          Set by {set_by?.name} {set_at && <RelativeTime at={set_at} />}. It holds for every version.
        </>
      }
      actions={
        mayManage && (
          <Link {...editor} aria-label="Edit the mandate" className={buttonClass({ size: "sm" })}>
            Edit
          </Link>
        )
      }
    >
      <MandateWords mandate={mandate} />
      {warnings.map(({ path, message }) => (
        <Notice key={path + message} tone="warn">
          {message}
        </Notice>
      ))}
      <Limits view={view} inShadow={loop.rollout === "shadow"} />
      {suggestsAnother && mayManage && (
        <p className="text-muted text-sm">
          With this version, {proposer.name} suggests another mandate. It has no force unless you set it.{" "}
          <Link {...editor} search={{ from: "suggestion" }} className="link">
            Review it
          </Link>
        </p>
      )}
    </Panel>
  );
}

function Limits({ view: { usage, mandate }, inShadow }: { view: MandateView; inShadow: boolean }): ReactNode {
  if (usage.length === 0) return null;
  return (
    <ul aria-label="How full its limits are" className="grid grid-cols-1 gap-x-8 gap-y-3 border-t pt-4 sm:grid-cols-2">
      {usage.map((limit) => (
        <Limit
          key={`${limit.allowance}/${limit.limit}`}
          limit={limit}
          inShadow={inShadow}
          allow={mandate?.allow ?? []}
        />
      ))}
    </ul>
  );
}

function Limit({ limit, inShadow, allow }: { limit: LimitUsage; inShadow: boolean; allow: Allowance[] }): ReactNode {
  const { action, text, most, value } = limit;
  const each = allow[limit.allowance]?.limits?.[limit.limit]?.each;
  // A revision in shadow shares its mandate with the active version, whose real use comes first.
  const isRehearsed = inShadow && limit.used === 0;
  const used = isRehearsed ? limit.used_in_shadow : limit.used;
  const share = most === 0 ? 1 : used / most;
  // With `each`, one value that has had its turn leaves the others theirs.
  const isTight = share >= NEARLY_FULL && value === null && !isRehearsed;
  const remarks = [
    allow.length > 1 && action,
    value !== null && `Used most by ${each} ${value}`,
    isRehearsed && "In shadow",
  ];
  return (
    <li className="grid grid-cols-1 content-start gap-1.5 text-sm">
      <div className="flex items-baseline justify-between gap-3">
        <span className="wrap-anywhere first-letter:uppercase">{text}</span>
        <span className={cn("shrink-0 tabular-nums", isTight ? "font-medium text-warn" : "text-muted")}>
          {figure(used)} of {figure(most)}
        </span>
      </div>
      <Meter share={share} tone={isRehearsed ? "held" : isTight ? "warn" : value === null ? "accent" : "neutral"} />
      <span className="wrap-anywhere text-muted text-xs empty:hidden">{remarks.filter(Boolean).join(" · ")}</span>
    </li>
  );
}
