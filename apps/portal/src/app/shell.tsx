import { Outlet, useRouter } from "@tanstack/react-router";
import { WifiOff } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { codeOf } from "../api/errors";
import { useLiveUpdates } from "../api/live/use-live-updates";
import { useOperation } from "../api/queries";
import { SessionContext } from "../api/session";
import { HaltBanner } from "../features/halts/halt-banner";
import { useInbox } from "../features/inbox/use-inbox";
import { useTitleCount } from "../lib/title";
import { buttonClass } from "../ui/button";
import { Loaded } from "../ui/states";
import { BottomBar, Sidebar } from "./navigation-bars";

/** Around every page but sign-in. Without a session it leaves for that, and comes back afterwards. */
export function Shell(): ReactNode {
  const router = useRouter();
  const orient = useOperation("orient", {});
  const isSignedOut = codeOf(orient.error) === "unauthenticated";

  useEffect(() => {
    const { href, pathname } = router.latestLocation;
    if (!isSignedOut || pathname === "/sign-in") return;
    void router.navigate({ to: "/sign-in", search: { next: href === "/" ? undefined : href }, replace: true });
  }, [isSignedOut, router]);

  if (isSignedOut) return null;
  return (
    <Loaded query={orient}>
      {(session) => (
        <SessionContext value={session}>
          <Frame />
        </SessionContext>
      )}
    </Loaded>
  );
}

function Frame(): ReactNode {
  const isConnected = useLiveUpdates();
  const waiting = useInbox().data?.count ?? 0;
  useTitleCount(waiting);
  return (
    <>
      <a href="#main" className={`${buttonClass()} fixed top-3 left-3 z-50 not-focus:-translate-y-20`}>
        Skip to content
      </a>
      <Sidebar waiting={waiting} />
      <main id="main" tabIndex={-1} className="min-h-dvh outline-none max-md:pb-20 md:pl-56">
        {!isConnected && (
          <p role="status" className="flex items-center justify-center gap-2 bg-warn-soft p-2 text-sm text-warn">
            <WifiOff /> Reconnecting to the gateway. This page may be out of date.
          </p>
        )}
        <HaltBanner />
        <Outlet />
      </main>
      <BottomBar waiting={waiting} />
    </>
  );
}
