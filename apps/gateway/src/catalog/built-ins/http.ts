import type { CallResult } from "@loopgate/engine";
import type { Json } from "@loopgate/spec";
import { fieldPairs, makeHttpCall } from "../actions/http-call";
import type { Invocation } from "../actions/invocation";
import { attemptOver } from "../connections/attempt";
import { type Paging, readPages } from "./pages";

export function httpGet(invocation: Invocation): Promise<CallResult> {
  return request(invocation, "GET", undefined);
}

export function httpSend(invocation: Invocation): Promise<CallResult> {
  const { method = "POST", body } = invocation.args;
  return request(invocation, String(method).toUpperCase(), body ?? undefined);
}

function request(invocation: Invocation, method: string, body: Json | undefined): Promise<CallResult> {
  const { deps, catalog, args, timeoutMs } = invocation;
  const [query, headers] = [fieldPairs(args.query), fieldPairs(args.headers)];
  const call = { method, path: String(args.path ?? ""), query, headers, body };
  return attemptOver(deps, catalog, { name: String(args.connection), kinds: ["http"], timeoutMs }, (attempt) =>
    args.pages ? readPages(attempt, call, invocation, args.pages as Paging) : makeHttpCall(attempt, call, invocation),
  );
}
