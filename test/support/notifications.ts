import { beforeAll } from "vitest";
import { useGateway } from "./gateway";

/** A gateway whose clock moves only by `pass`, which also waits for the messages that fall due. */
export function useNotifyingGateway() {
  const gateway = useGateway();
  beforeAll(() => gateway.clock.freeze());
  async function pass(duration = "0s") {
    await gateway.services().background.settled();
    await gateway.travel(duration);
    await gateway.services().background.settled();
  }
  return { gateway, pass };
}

export const escalation = { node: "complete_escalate", outcome: "escalate", reason: "The stock is wrong" };
export const roomy = { budget: { max_open_cases: 100 } };
