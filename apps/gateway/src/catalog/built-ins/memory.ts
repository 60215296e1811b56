import type { CallResult } from "@loopgate/engine";
import { durationMs, isJsonNumber, type JsonNumber, kindOf, parseJson, quote } from "@loopgate/spec";
import Big from "big.js";
import type { Invocation } from "../actions/invocation";
import { fail } from "../connections/failure";
import { changeMemory, recall } from "./memory-store";

function expiryOf({ args: { ttl }, deps }: Invocation): number | null {
  return ttl === undefined ? null : deps.clock.now() + durationMs(String(ttl));
}

export async function memoryGet(invocation: Invocation): Promise<CallResult> {
  return { kind: "succeeded", output: { value: await recall(invocation) } };
}

export function memorySet(invocation: Invocation): Promise<CallResult> {
  const { value = null } = invocation.args;
  return changeMemory(invocation, () => ({ output: { value }, next: { value, expiresAt: expiryOf(invocation) } }));
}

export function memoryAdd(invocation: Invocation): Promise<CallResult> {
  const { key, amount = 1 } = invocation.args;
  return changeMemory(invocation, (held = { value: 0, expiresAt: null }) => {
    if (!isJsonNumber(held.value)) {
      throw fail("not_a_number", `The key ${quote(key)} holds ${kindOf(held.value)}, so nothing can be added to it.`);
    }
    const value = parseJson<JsonNumber>(new Big(String(held.value)).plus(String(amount)).toFixed());
    return { output: { value }, next: { value, expiresAt: held.expiresAt ?? expiryOf(invocation) }, countsOnce: true };
  });
}

export function memoryClaim(invocation: Invocation): Promise<CallResult> {
  return changeMemory(invocation, (held) =>
    held
      ? { output: { claimed: false } }
      : { output: { claimed: true }, next: { value: true, expiresAt: expiryOf(invocation) }, countsOnce: true },
  );
}
