import { randomInt } from "node:crypto";
import { portProblem } from "../../apps/gateway/src/main/machine/port";

/** Below the range from which the system gives ports to outgoing connections, so it stays free during a restart. */
export async function freePort(): Promise<number> {
  for (;;) {
    const port = randomInt(12_000, 32_000);
    if (!(await portProblem("127.0.0.1", port))) return port;
  }
}
