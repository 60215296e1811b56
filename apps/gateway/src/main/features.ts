import { actions } from "../features/actions/feature";
import { cards } from "../features/cards/feature";
import { cases } from "../features/cases/feature";
import { connections } from "../features/connections/feature";
import { events } from "../features/events/feature";
import { goals } from "../features/goals/feature";
import { identity } from "../features/identity/feature";
import { improve } from "../features/improve/feature";
import { loops } from "../features/loops/feature";
import { firings } from "../features/loops/firings";
import { models } from "../features/models/feature";
import { monitor } from "../features/monitor/feature";
import { notifications } from "../features/notifications/feature";
import { pull } from "../features/pull/feature";
import { quality } from "../features/quality/feature";
import { retention } from "../features/retention/feature";
import { revisions } from "../features/revisions/feature";
import { sessions } from "../features/sessions/feature";
import { skills } from "../features/skills/feature";
import { webhooks } from "../features/webhooks/feature";
import type { Feature } from "../platform/operations/feature";
import { calls } from "../runtime/calls/feature";
import { mcp } from "../transport/mcp/route";
import { openapi } from "../transport/openapi/routes";
import { portal } from "../transport/portal";

export const features: Feature[] = [
  identity,
  sessions,
  events,
  loops,
  firings,
  cases,
  calls,
  cards,
  revisions,
  webhooks,
  quality,
  actions,
  connections,
  mcp,
  models,
  pull,
  goals,
  improve,
  monitor,
  notifications,
  retention,
  openapi,
  portal,
  skills,
];
