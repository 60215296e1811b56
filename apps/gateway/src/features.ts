import type { Feature } from "./api/feature";
import { identity } from "./identity/feature";
import { mcp } from "./mcp/feature";
import { openapi } from "./openapi/feature";
import { portal } from "./portal/feature";
import { skills } from "./skills/feature";

export const features: Feature[] = [identity, mcp, openapi, skills, portal];
