import type { JsonObject } from "./json";
import type { Problem } from "./problems";

/** Every reason the gateway can say no, with the HTTP status it is sent under. */
export const refusalStatus = {
  malformed: 400,
  unauthenticated: 401,
  missing_grant: 403,
  not_yours: 403,
  person_required: 403,
  forbidden_origin: 403,
  not_found: 404,
  already_exists: 409,
  at_capacity: 409,
  card_changed: 409,
  card_closed: 409,
  case_open: 409,
  contract_frozen: 409,
  dry_run_unsupported: 409,
  gate_open: 409,
  guard_failed: 409,
  halted: 409,
  idempotency_conflict: 409,
  in_use: 409,
  invalid_transition: 409,
  last_admin: 409,
  lease_lost: 409,
  name_taken: 409,
  needs_loop: 409,
  not_approved: 409,
  open_cases: 409,
  owned_elsewhere: 409,
  quality_too_low: 409,
  replay_failed: 409,
  replay_required: 409,
  stale_mandate: 409,
  stale_revision: 409,
  too_large: 413,
  invalid: 422,
  too_costly: 422,
  rate_limited: 429,
  internal: 500,
  action_failed: 502,
  unavailable: 503,
} as const;

export type RefusalCode = keyof typeof refusalStatus;

/** A typed "no". Its message says what to do next; `facts` are extra fields of the answer, such as `errors`. */
export class Refusal extends Error {
  override readonly name = "Refusal";

  constructor(
    readonly code: RefusalCode,
    detail: string,
    readonly facts: JsonObject = {},
  ) {
    super(detail);
  }
}

export function invalid(errors: Problem[]): Refusal {
  const [first] = errors;
  const lead = first ? `${first.path ? `${first.path}: ` : ""}${first.message}` : "The input is not valid.";
  const more = errors.length > 1 ? ` (and ${errors.length - 1} more: see errors)` : "";
  return new Refusal("invalid", lead + more, { errors });
}

export function notFound(what: string): Refusal {
  return new Refusal("not_found", `There is no such ${what}. Check its id or name against the list.`);
}
