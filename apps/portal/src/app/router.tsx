import { createRootRoute, createRoute, createRouter, lazyRouteComponent, Navigate } from "@tanstack/react-router";
import { casesSearch } from "../features/cases/search";
import { composeSearch } from "../features/compose/search";
import { goalSearch, goalsSearch } from "../features/goals/search";
import { inboxSearch } from "../features/inbox/search";
import { loopSearch, loopsSearch } from "../features/loops/search";
import { mandateSearch } from "../features/mandates/search";
import { monitorSearch } from "../features/monitor/search";
import { actionsSearch, auditSearch, importSearch, peopleSearch } from "../features/settings/search";
import { signInSearch } from "../features/sign-in/search";
import { Loading } from "../ui/states";
import { Crashed, NotFound } from "./fallbacks";
import { Shell } from "./shell";

const root = createRootRoute();
const shell = createRoute({ getParentRoute: () => root, id: "shell", component: Shell });
const getParentRoute = (): typeof shell => shell;

const settings = createRoute({
  getParentRoute,
  path: "/settings",
  component: lazyRouteComponent(() => import("../features/settings/settings-layout"), "SettingsLayout"),
});
const inSettings = (): typeof settings => settings;

const settingsPages = [
  createRoute({ getParentRoute: inSettings, path: "/", component: () => <Navigate to="/settings/account" replace /> }),
  createRoute({
    getParentRoute: inSettings,
    path: "account",
    component: lazyRouteComponent(() => import("../features/settings/account/account-page"), "AccountPage"),
  }),
  createRoute({
    getParentRoute: inSettings,
    path: "notifications",
    component: lazyRouteComponent(
      () => import("../features/settings/notifications/notifications-page"),
      "NotificationsPage",
    ),
  }),
  createRoute({
    getParentRoute: inSettings,
    path: "keys",
    component: lazyRouteComponent(() => import("../features/settings/keys/keys-page"), "KeysPage"),
  }),
  createRoute({
    getParentRoute: inSettings,
    path: "people",
    validateSearch: peopleSearch,
    component: lazyRouteComponent(() => import("../features/settings/people/people-page"), "PeoplePage"),
  }),
  createRoute({
    getParentRoute: inSettings,
    path: "connections",
    component: lazyRouteComponent(() => import("../features/settings/connections/connections-page"), "ConnectionsPage"),
  }),
  createRoute({
    getParentRoute: inSettings,
    path: "connections/callback",
    component: lazyRouteComponent(() => import("../features/settings/connections/callback-page"), "CallbackPage"),
  }),
  createRoute({
    getParentRoute: inSettings,
    path: "actions",
    validateSearch: actionsSearch,
    component: lazyRouteComponent(() => import("../features/settings/actions/actions-page"), "ActionsPage"),
  }),
  createRoute({
    getParentRoute: inSettings,
    path: "models",
    component: lazyRouteComponent(() => import("../features/settings/models/models-page"), "ModelsPage"),
  }),
  createRoute({
    getParentRoute: inSettings,
    path: "audit",
    validateSearch: auditSearch,
    component: lazyRouteComponent(() => import("../features/settings/audit/audit-page"), "AuditPage"),
  }),
  createRoute({
    getParentRoute: inSettings,
    path: "actions/import",
    validateSearch: importSearch,
    component: lazyRouteComponent(() => import("../features/settings/actions/import-page"), "ImportPage"),
  }),
] as const;

// Each page is a lazily loaded `*-page.tsx`, and finds its address with useParams({ from: "/shell/<path>" }).
const pages = [
  createRoute({
    getParentRoute,
    path: "/",
    validateSearch: inboxSearch,
    component: lazyRouteComponent(() => import("../features/inbox/inbox-page"), "InboxPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/cards/$card_id",
    component: lazyRouteComponent(() => import("../features/cards/card-page"), "CardPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/loops",
    validateSearch: loopsSearch,
    component: lazyRouteComponent(() => import("../features/loops/loops-page"), "LoopsPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/loops/$loop_id",
    validateSearch: loopSearch,
    component: lazyRouteComponent(() => import("../features/loops/loop-page"), "LoopPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/loops/$loop_id/mandate",
    validateSearch: mandateSearch,
    component: lazyRouteComponent(() => import("../features/mandates/mandate-page"), "MandatePage"),
  }),
  createRoute({
    getParentRoute,
    path: "/cases",
    validateSearch: casesSearch,
    component: lazyRouteComponent(() => import("../features/cases/cases-page"), "CasesPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/cases/$case_id",
    component: lazyRouteComponent(() => import("../features/cases/case-page"), "CasePage"),
  }),
  createRoute({
    getParentRoute,
    path: "/goals",
    validateSearch: goalsSearch,
    component: lazyRouteComponent(() => import("../features/goals/goals-page"), "GoalsPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/goals/$goal",
    validateSearch: goalSearch,
    component: lazyRouteComponent(() => import("../features/goals/goal-page"), "GoalPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/monitor",
    validateSearch: monitorSearch,
    component: lazyRouteComponent(() => import("../features/monitor/monitor-page"), "MonitorPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/compose",
    validateSearch: composeSearch,
    component: lazyRouteComponent(() => import("../features/compose/compose-page"), "ComposePage"),
  }),
  createRoute({
    getParentRoute,
    path: "/oauth/authorize",
    validateSearch: (search: Record<string, unknown>) => search as Record<string, string>,
    component: lazyRouteComponent(() => import("../features/consent/consent-page"), "ConsentPage"),
  }),
  settings.addChildren(settingsPages),
  createRoute({ getParentRoute, path: "$", component: NotFound }),
] as const;

const signIn = createRoute({
  getParentRoute: () => root,
  path: "/sign-in",
  validateSearch: signInSearch,
  component: lazyRouteComponent(() => import("../features/sign-in/sign-in-page"), "SignInPage"),
});

export const router = createRouter({
  routeTree: root.addChildren([signIn, shell.addChildren(pages)]),
  defaultPreload: "intent",
  defaultPendingComponent: Loading,
  defaultErrorComponent: Crashed,
  scrollRestoration: true,
  // Every value in an address is plain text. By default a search for 123 would come back as a number.
  parseSearch: (text: string) => Object.fromEntries(new URLSearchParams(text)),
  stringifySearch: (search: Record<string, string | undefined>) => {
    const given = Object.entries(search).filter((entry): entry is [string, string] => entry[1] !== undefined);
    return given.length > 0 ? `?${new URLSearchParams(given)}` : "";
  },
});

declare module "@tanstack/react-router" {
  interface Register {
    router: typeof router;
  }
}
