import type { Act, OperationName, OutputOf, ParsedInputOf } from "@loopgate/spec";
import type { FastifyInstance } from "fastify";
import type { Principal } from "../access/principal";
import type { Duty } from "../queue/duty";
import type { JobKind } from "../queue/job-kind";

/** Who makes one call of one operation, whatever carried it. */
export interface Caller {
  principal: Principal;
  /** An id for what this call creates. A repeat under one Idempotency-Key gets the same, even after a crash. */
  creationId: string;
  /** Whether the caller has hung up. */
  isAbandoned(): boolean;
  /** Says that what was to be created was there already, which REST answers with 200 in place of 201. */
  foundExisting(): void;
}

/** The caller has the operation's grant and the input fits its schema. Say no by throwing a Refusal. */
export type OperationHandler<Name extends OperationName, Deps> = (
  input: ParsedInputOf<Name>,
  context: Caller & Deps,
) => Promise<OutputOf<Name>>;

export type Handlers<Deps> = { [Name in OperationName]?: OperationHandler<Name, Deps> };

/** What one feature adds to the gateway. `Deps` is all that it may use. */
export interface Feature<Deps> {
  handlers?: Handlers<Deps>;
  acts?: Partial<Record<Act, OperationHandler<"act", Deps>>>;
  jobs?: JobKind<Deps>[];
  duties?: Duty<Deps>[];
  /** Routes that are no operations. They are registered in a Fastify scope of their own. */
  routes?: (app: FastifyInstance, deps: Deps) => void | Promise<void>;
}

export function actsOf<Deps>(features: Feature<Deps>[]): Record<Act, OperationHandler<"act", Deps>> {
  return Object.assign({}, ...features.map((feature) => feature.acts));
}
