import type { OperationName, OutputOf, ParsedInputOf } from "@loopgate/spec";
import type { AuditDeps } from "../../platform/audit/record";
import type { Caller, OperationHandler } from "../../platform/operations/feature";
import type { Site } from "../../platform/site";

export interface Deps extends AuditDeps {
  settings: Site & { rateLimit: number };
  /** Does what the `act` operation does, with no check of the grant. */
  act(input: ParsedInputOf<"act">, caller: Caller): Promise<unknown>;
  mailInvitation(
    caller: Caller,
    invitation: Omit<OutputOf<"invite_person">, "invite_mail">,
  ): Promise<OutputOf<"invite_person">["invite_mail"]>;
}

export type Context = Caller & Deps;

export type Handler<Name extends OperationName> = OperationHandler<Name, Deps>;
