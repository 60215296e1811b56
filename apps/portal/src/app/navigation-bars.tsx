import { Link, useLocation } from "@tanstack/react-router";
import { ChevronsUpDown, Ellipsis } from "lucide-react";
import type { ReactNode } from "react";
import { useSession } from "../api/session";
import { HaltButton } from "../features/halts/halt-button";
import { humanize } from "../lib/format";
import { Logo } from "../ui/logo";
import { AccountMenu } from "./account-menu";
import { destinations } from "./navigation";

const IN_BOTTOM_BAR = 4;

function Count({ count, className }: { count: number; className: string }): ReactNode {
  if (count === 0) return null;
  return (
    <span className={`min-w-4.5 rounded-full bg-primary px-1.5 text-center text-white text-xs/4.5 ${className}`}>
      {count > 999 ? "999+" : count}
    </span>
  );
}

export function Sidebar({ waiting }: { waiting: number }): ReactNode {
  const { mind, person } = useSession();
  const role = humanize(person.role);
  return (
    <nav aria-label="Main" className="fixed inset-y-0 flex w-56 flex-col gap-0.5 border-r bg-canvas p-3 max-md:hidden">
      <div className="mb-3 flex items-center gap-2.5 px-1.5 py-2">
        <Logo className="size-7" />
        <div className="min-w-0">
          <p className="font-semibold leading-4.5">Loopgate</p>
          {mind.name !== "Loopgate" && <p className="truncate text-muted text-xs">{mind.name}</p>}
        </div>
      </div>
      {destinations.map(({ to, label, icon: Icon }) => (
        <Link
          key={to}
          to={to}
          activeOptions={{ includeSearch: false }}
          className="flex h-8 items-center gap-2.5 rounded-lg px-2.5 font-medium text-muted text-sm hover:text-ink aria-[current]:bg-hover aria-[current]:text-ink"
        >
          <Icon />
          {label}
          {to === "/" && <Count count={waiting} className="ml-auto" />}
        </Link>
      ))}
      <div className="mt-auto" />
      <HaltButton className="mb-1 flex h-8 items-center gap-2.5 rounded-lg px-2.5 font-medium text-danger text-sm hover:bg-danger-soft" />
      <AccountMenu align="start">
        <button type="button" className="flex items-center gap-2.5 rounded-lg p-1.5 text-left hover:bg-hover">
          <span className="sr-only">Account:</span>
          <span
            aria-hidden
            className="grid size-7 shrink-0 place-items-center rounded-full bg-ink text-surface text-xs"
          >
            {[...person.name][0]?.toUpperCase()}
          </span>
          <span className="min-w-0 flex-1">
            <span className="block truncate font-medium text-sm leading-4.5">{person.name}</span>
            <span className="block truncate text-muted text-xs">{person.name === role ? person.email : role}</span>
          </span>
          <ChevronsUpDown className="text-muted" />
        </button>
      </AccountMenu>
    </nav>
  );
}

export function BottomBar({ waiting }: { waiting: number }): ReactNode {
  const more = destinations.slice(IN_BOTTOM_BAR);
  const isUnderMore = useLocation({ select: ({ pathname }) => more.some(({ to }) => pathname.startsWith(to)) });
  const itemClass =
    "relative flex h-14 flex-1 flex-col items-center justify-center gap-0.5 font-medium text-muted text-xs -outline-offset-2 aria-[current]:text-accent";
  return (
    <nav
      aria-label="Main"
      className="fixed inset-x-0 bottom-0 z-30 flex border-t bg-surface pb-[env(safe-area-inset-bottom)] md:hidden"
    >
      {destinations.slice(0, IN_BOTTOM_BAR).map(({ to, label, icon: Icon }) => (
        <Link key={to} to={to} activeOptions={{ includeSearch: false }} className={itemClass}>
          <Icon className="size-5" />
          {label}
          {to === "/" && <Count count={waiting} className="absolute top-1 left-1/2 ml-1" />}
        </Link>
      ))}
      <HaltButton className={itemClass} iconClass="size-5 text-danger" />
      <AccountMenu align="end" destinations={more}>
        <button type="button" aria-current={isUnderMore || undefined} className={itemClass}>
          <Ellipsis className="size-5" />
          More
        </button>
      </AccountMenu>
    </nav>
  );
}
