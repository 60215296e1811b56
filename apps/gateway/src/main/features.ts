import { actions } from "../features/actions/feature";
import { assistants } from "../features/assistants/feature";
import { cards } from "../features/cards/feature";
import { cases } from "../features/cases/feature";
import { connections } from "../features/connections/feature";
import { events } from "../features/events/feature";
import { goals } from "../features/goals/feature";
import { halts } from "../features/halts/feature";
import { identity } from "../features/identity/feature";
import { imports } from "../features/imports/feature";
import { improve } from "../features/improve/feature";
import { loops } from "../features/loops/feature";
import { mandates } from "../features/mandates/feature";
import { models } from "../features/models/feature";
import { monitor } from "../features/monitor/feature";
import { notifications } from "../features/notifications/feature";
import { oauthConnections } from "../features/oauth/feature";
import { pull } from "../features/pull/feature";
import { quality } from "../features/quality/feature";
import { retention } from "../features/retention/feature";
import { revisions } from "../features/revisions/feature";
import { sessions } from "../features/sessions/feature";
import { skills } from "../features/skills/feature";
import { webhooks } from "../features/webhooks/feature";
import type { Feature } from "../platform/operations/feature";
import type { Duty } from "../platform/queue/duty";
import type { JobKind } from "../platform/queue/job-kind";
import { lapsedLeases } from "../runtime/calls/lapsed-leases";
import { readyCalls } from "../runtime/calls/ready-calls";
import { queuedDeliveries } from "../runtime/firings/drain";
import { slots } from "../runtime/firings/slots";
import { wakes } from "../runtime/wakes/wakes";
import { expireIdempotentCalls } from "../transport/operations/idempotent-calls";
import type { Services } from "./services";

export const features: Feature<Services>[] = [
  identity,
  sessions,
  assistants,
  events,
  loops,
  cases,
  cards,
  revisions,
  halts,
  mandates,
  webhooks,
  quality,
  actions,
  imports,
  connections,
  oauthConnections,
  models,
  pull,
  goals,
  improve,
  monitor,
  notifications,
  retention,
  skills,
];

/** What a worker does. */
export const work: { jobs: JobKind<Services>[]; duties: Duty<Services>[] } = {
  jobs: [
    slots,
    queuedDeliveries,
    wakes,
    lapsedLeases,
    readyCalls,
    ...features.flatMap((feature) => feature.jobs ?? []),
  ],
  duties: [expireIdempotentCalls, ...features.flatMap((feature) => feature.duties ?? [])],
};
