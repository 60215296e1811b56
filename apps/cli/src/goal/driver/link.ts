import { randomUUID } from "node:crypto";
import { hostname } from "node:os";
import {
  type InputOf,
  isRefusal,
  type Loopgate,
  type OperationName,
  type OutputOf,
  UnreachableError,
} from "@loopgate/sdk";
import type { GoalDetail, GoalHead, GoalView } from "@loopgate/spec";
import { warn } from "../../terminal/output";

/** With the client's pauses, about ten minutes. */
const RETRIES_IN_AN_OUTAGE = 120;

type Verb = "plan" | "advance" | "record" | "record_executed" | "checkpoint" | "decide" | "gate" | "workspace";

/** One driver's session with the gateway. It outlasts a restart, and makes no move twice. */
export class Link {
  readonly session: string;

  constructor(
    readonly client: Loopgate,
    readonly signal: AbortSignal,
    runner?: string,
  ) {
    this.session = `driver-${process.pid}-${randomUUID().slice(0, 8)}${runner ? `@${runner}` : ""}`;
  }

  async call<Name extends OperationName>(name: Name, input: InputOf<Name>): Promise<OutputOf<Name>> {
    const options = { signal: this.signal, idempotencyKey: randomUUID() };
    try {
      return await this.client.call(name, input, options);
    } catch (error) {
      if (!(error instanceof UnreachableError || isRefusal(error, "unavailable", "rate_limited"))) throw error;
      warn(error.message, "Trying again for ten minutes.");
      return this.client.call(name, input, { ...options, retries: RETRIES_IN_AN_OUTAGE });
    }
  }

  read(goal: string): Promise<GoalDetail> {
    return this.call("get_goal", { goal, full: true });
  }

  claim(goal: string): Promise<GoalView> {
    return this.call("goal_claim", { goal, session: this.session, machine: hostname() });
  }

  move<Name extends Verb>(
    { goal_id }: GoalHead,
    verb: Name,
    body: Omit<InputOf<`goal_${Name}`>, "goal" | "session">,
  ): Promise<GoalView> {
    const name: `goal_${Verb}` = `goal_${verb}`;
    const input: object = { goal: goal_id, session: this.session, ...body };
    return this.call(name, input as InputOf<typeof name>);
  }
}

/** Whether the goal's owner is a driver on this machine that no longer runs. */
export function isOrphan({ owner_session, owner_machine }: Pick<GoalHead, "owner_session" | "owner_machine">): boolean {
  const pid = Number(/^driver-(\d+)-/.exec(owner_session ?? "")?.[1]);
  if (!pid || owner_machine !== hostname()) return false;
  // In a container, a command that is started again gets the same id.
  if (pid === process.pid) return true;
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}
