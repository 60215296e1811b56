import type { z } from "zod";
import { actOperations } from "./act";
import { actionOperations } from "./actions";
import { assistantOperations } from "./assistants";
import { cardOperations } from "./cards";
import { caseOperations } from "./cases";
import { connectionOperations } from "./connections";
import { eventOperations } from "./events";
import { goalOperations } from "./goals";
import { simpleGoalOperations } from "./goals-simple";
import { haltOperations } from "./halts";
import { identityOperations } from "./identity";
import { improveOperations } from "./improve";
import { loopOperations } from "./loops";
import { mandateOperations } from "./mandates";
import { modelOperations } from "./models";
import { monitorOperations } from "./monitor";
import { notificationOperations } from "./notifications";
import { oauthOperations } from "./oauth";
import { pullOperations } from "./pull";
import { revisionOperations } from "./revisions";
import { sessionOperations } from "./sessions";
import { skillOperations } from "./skills";
import { webhookOperations } from "./webhooks";

export const operations = {
  ...actOperations,
  ...actionOperations,
  ...assistantOperations,
  ...cardOperations,
  ...connectionOperations,
  ...modelOperations,
  ...monitorOperations,
  ...notificationOperations,
  ...oauthOperations,
  ...pullOperations,
  ...caseOperations,
  ...eventOperations,
  ...goalOperations,
  ...simpleGoalOperations,
  ...haltOperations,
  ...identityOperations,
  ...improveOperations,
  ...loopOperations,
  ...mandateOperations,
  ...revisionOperations,
  ...sessionOperations,
  ...skillOperations,
  ...webhookOperations,
};

export type OperationName = keyof typeof operations;
/** What a caller sends. */
export type InputOf<Name extends OperationName> = z.input<(typeof operations)[Name]["input"]>;
/** What a handler gets: checked, and with its defaults. */
export type ParsedInputOf<Name extends OperationName> = z.output<(typeof operations)[Name]["input"]>;
export type OutputOf<Name extends OperationName> = z.output<(typeof operations)[Name]["output"]>;
