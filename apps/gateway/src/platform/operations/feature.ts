import type { Act, OperationName, OutputOf, ParsedInputOf } from "@loopgate/spec";
import type { FastifyInstance } from "fastify";
import type { Services } from "../../main/services";
import type { Principal } from "../access/principal";
import type { Duty } from "../queue/sweep";

/** One call of one operation, whatever carried it. */
export interface Context extends Services {
  principal: Principal;
  /** An id for what this call creates. A repeat under one Idempotency-Key gets the same, even after a crash. */
  creationId: string;
  /** Whether the caller has hung up. */
  isAbandoned(): boolean;
  /** Says that what was to be created was there already, which REST answers with 200 in place of 201. */
  foundExisting(): void;
}

/** The caller has the operation's grant and the input fits its schema. Say no by throwing a Refusal. */
export type Handler<Name extends OperationName> = (
  input: ParsedInputOf<Name>,
  context: Context,
) => Promise<OutputOf<Name>>;
export type Handlers = { [Name in OperationName]?: Handler<Name> };

/** What one folder adds to the gateway. */
export interface Feature {
  handlers?: Handlers;
  acts?: Partial<Record<Act, Handler<"act">>>;
  duties?: Duty[];
  /** Routes that are no operations. They are registered in a Fastify scope of their own. */
  routes?(app: FastifyInstance, services: Services): void | Promise<void>;
}
