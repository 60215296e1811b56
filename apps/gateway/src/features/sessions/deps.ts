import type { OperationName } from "@loopgate/spec";
import type { Logger } from "pino";
import type { AuditDeps } from "../../platform/audit/record";
import type { Background } from "../../platform/background";
import type { Caller, OperationHandler } from "../../platform/operations/feature";
import type { Secrets } from "../../platform/secrets";
import type { Site } from "../../platform/site";
import type { OidcSettings } from "./oidc-client";

export interface Deps extends AuditDeps {
  log: Logger;
  secrets: Secrets;
  background: Background;
  mailSignInLink(mail: {
    mindId: string;
    person_id: string;
    invite_url: string;
    invite_expires_at: string;
    title: string;
    text: string;
  }): Promise<unknown>;
  settings: Site & { oidc: OidcSettings | undefined };
}

export type Context = Caller & Deps;

export type Handler<Name extends OperationName> = OperationHandler<Name, Deps>;
