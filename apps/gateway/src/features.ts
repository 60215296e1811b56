import { actions } from "./actions/feature";
import type { Feature } from "./api/feature";
import { calls } from "./calls/feature";
import { cards } from "./cards/feature";
import { cases } from "./cases/feature";
import { connections } from "./connections/feature";
import { events } from "./events/feature";
import { firings } from "./firings/feature";
import { goals } from "./goals/feature";
import { identity } from "./identity/feature";
import { improve } from "./improve/feature";
import { loops } from "./loops/feature";
import { mcp } from "./mcp/feature";
import { models } from "./models/feature";
import { monitor } from "./monitor/feature";
import { notifications } from "./notifications/feature";
import { openapi } from "./openapi/feature";
import { portal } from "./portal/feature";
import { pull } from "./pull/feature";
import { quality } from "./quality/feature";
import { retention } from "./retention/feature";
import { revisions } from "./revisions/feature";
import { sessions } from "./sessions/feature";
import { skills } from "./skills/feature";
import { webhooks } from "./webhooks/feature";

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
