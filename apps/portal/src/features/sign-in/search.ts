import type { OidcError } from "@loopgate/spec";
import { oneOf, textOf } from "../../lib/search";

export interface SignInSearch {
  next?: string;
  error?: OidcError;
}

/** Only a page of this portal may follow a sign-in, whatever the address says. */
export function localPath(value: unknown): string | undefined {
  const path = textOf(value);
  return path && /^\/(?![/\\]|sign-in)[^\s\\]*$/.test(path) ? path : undefined;
}

export function signInSearch(search: Record<string, unknown>): SignInSearch {
  return {
    next: localPath(search.next),
    error: oneOf(["oidc_failed", "email_unverified", "unknown_person", "another_account"], search.error),
  };
}
