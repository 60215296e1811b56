import { isId } from "../../platform/db/ids";
import type { Attempt } from "../../runtime/calls/attempts";

/** It names the attempt, so that a worker whose lease has lapsed cannot speak for the next one. */
export function callIdOf({ caseId, step, attempt }: Attempt): string {
  return `${caseId}.${step}.${attempt}`;
}

export function attemptOf(callId: string): Attempt | undefined {
  const [, caseId = "", step, attempt] = /^([^.]+)\.(\d{1,9})\.(\d{1,9})$/.exec(callId) ?? [];
  return isId(caseId) ? { caseId, step: Number(step), attempt: Number(attempt) } : undefined;
}
