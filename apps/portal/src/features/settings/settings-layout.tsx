import { Link, Outlet, useChildMatches } from "@tanstack/react-router";
import { Lock } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { useHasGrant } from "../../api/session";
import { Page } from "../../ui/page";
import { Empty } from "../../ui/states";
import { sections } from "./sections";

export function SettingsLayout(): ReactNode {
  const isAdmin = useHasGrant("admin");
  // The page on show, not the address, which changes first while the next page loads.
  const pathname = useChildMatches()[0]?.pathname ?? "";
  const offered = sections.filter(({ isForAdmins }) => isAdmin || !isForAdmins);
  const current = sections.find(({ to }) => pathname.startsWith(to));
  const bar = useRef<HTMLElement>(null);
  useEffect(() => {
    if (current) bar.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [current]);

  return (
    <Page title="Settings" tabTitle={current && `${current.label} · Settings`}>
      <nav
        ref={bar}
        aria-label="Settings"
        className="-mt-2 flex gap-5 overflow-x-auto shadow-[inset_0_-1px_var(--color-line)] [scrollbar-width:none] max-md:-mx-4 max-md:px-4"
      >
        {offered.map(({ to, label, icon: Icon }) => (
          <Link
            key={to}
            to={to}
            activeOptions={{ includeSearch: false }}
            className="flex h-10 shrink-0 items-center gap-1.5 border-transparent border-b-2 font-medium text-muted text-sm -outline-offset-2 hover:text-ink aria-[current]:border-ink aria-[current]:text-ink"
          >
            <Icon /> {label}
          </Link>
        ))}
      </nav>
      {current?.isForAdmins && !isAdmin ? <ForAdmins /> : <Outlet />}
    </Page>
  );
}

export function ForAdmins(): ReactNode {
  return (
    <Empty icon={Lock} title="This is for admins">
      Ask one of them to make the change. They are listed under People.
    </Empty>
  );
}
