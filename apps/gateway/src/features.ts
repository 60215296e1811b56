import { actions } from "./actions/feature";
import type { Feature } from "./api/feature";
import { connections } from "./connections/feature";
import { identity } from "./identity/feature";
import { mcp } from "./mcp/feature";
import { models } from "./models/feature";
import { openapi } from "./openapi/feature";
import { portal } from "./portal/feature";
import { skills } from "./skills/feature";

export const features: Feature[] = [identity, connections, actions, models, mcp, openapi, skills, portal];
