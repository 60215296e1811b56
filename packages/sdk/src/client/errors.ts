import type { Problem, RefusalCode } from "@loopgate/spec";

/** The body of a refusal. Some codes add fields: `missing_grant` names its `grant`, for one. */
export interface ProblemDetails {
  status: number;
  code: RefusalCode;
  title: string;
  detail: string;
  errors?: Problem[];
  [field: string]: unknown;
}

/** The gateway said no. The message says what to do next. */
export class RefusalError<Code extends RefusalCode = RefusalCode> extends Error {
  override readonly name = "RefusalError";
  readonly code: Code;
  readonly status: number;
  /** Each faulty field of an `invalid` input. */
  readonly errors: Problem[];

  constructor(readonly problem: ProblemDetails) {
    super(problem.detail);
    this.code = problem.code as Code;
    this.status = problem.status;
    this.errors = problem.errors ?? [];
  }
}

/** No answer came from a gateway, so a write may or may not have happened. */
export class UnreachableError extends Error {
  override readonly name = "UnreachableError";
}

/** Whether `error` is a refusal with one of the codes, or with any code if none is given. */
export function isRefusal<Code extends RefusalCode>(error: unknown, ...codes: Code[]): error is RefusalError<Code> {
  return error instanceof RefusalError && (codes.length === 0 || codes.includes(error.code));
}

/** Whether the same request may succeed later. */
export function isTransient(error: unknown): boolean {
  return error instanceof UnreachableError || isRefusal(error, "rate_limited", "unavailable");
}
