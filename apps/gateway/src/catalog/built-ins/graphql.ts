import type { CallResult } from "@loopgate/engine";
import { isJsonObject, type Json, stringifyJson } from "@loopgate/spec";
import type { Invocation } from "../actions/invocation";
import { attemptOver } from "../connections/attempt";
import { urlWithin } from "../connections/bounds";
import { fail, unusableReply } from "../connections/failure";
import { excerpt, isOk, jsonIn, outputOf } from "../connections/reply";
import { jsonPost, requireOk, send } from "../connections/request";

/** With these a server turns down the document, and with any other the request. */
const REFUSED_DOCUMENT = [400, 422];

/** Sends a query or a mutation. The action's descriptor has already refused the operations that it may not hold. */
export function graphql({ deps, catalog, args, idempotencyKey, timeoutMs }: Invocation): Promise<CallResult> {
  const name = String(args.connection);
  return attemptOver(deps, catalog, { name, kinds: ["http"], timeoutMs }, async (attempt) => {
    const { connection } = attempt;
    const path = catalog.connections.get(name)?.graphqlPath;
    if (!path)
      throw fail("connection_unusable", `Nothing was sent: "${name}" has no graphql_path. An admin can set one.`);
    const url = path === "/" ? connection.base : urlWithin(connection.base, path);
    const body = { query: String(args.query), variables: args.variables ?? {} };
    // A redirect would take the document to a place that no admin has named.
    const request = { ...jsonPost(url, body, { "idempotency-key": idempotencyKey }), staysPut: true };
    const reply = await send(attempt, request);
    const parsed = jsonIn(reply.text);
    const { data, errors } = isJsonObject(parsed) ? parsed : ({} as Record<string, Json>);
    const problems = [errors ?? []].flat();
    if (problems.length > 0 && (isOk(reply) || REFUSED_DOCUMENT.includes(reply.status))) {
      const message = `"${name}" answered with errors: ${excerpt(connection, problems.map(messageOf).join("; "))}`;
      // A reply has `data`, if only null, once the operation has begun to run.
      throw (data === undefined ? fail : unusableReply)("graphql_error", message, {
        data: data ?? null,
        errors: problems,
      });
    }
    requireOk(attempt, reply, outputOf);
    if (data !== undefined) return { kind: "succeeded", output: { data } };
    const said = excerpt(connection, reply.text);
    throw unusableReply("bad_reply", `"${name}" answered ${reply.status}, but not as GraphQL does: ${said}`);
  });
}

function messageOf(error: Json): string {
  return isJsonObject(error) && typeof error.message === "string" ? error.message : stringifyJson(error);
}
