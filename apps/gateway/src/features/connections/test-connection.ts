import { notFound } from "@loopgate/spec";
import { attemptOver } from "../../catalog/connections/attempt";
import { connectionKinds } from "../../catalog/connections/kinds";
import type { Handler } from "./deps";

const TIMEOUT_MS = 10_000;

export const testConnection: Handler<"test_connection"> = async ({ name }, context) => {
  const catalog = await context.catalogs.current(context.principal.mindId);
  const kind = catalog.connections.get(name)?.kind;
  if (!kind) throw notFound("connection");
  const began = performance.now();
  const result = await attemptOver(
    context,
    catalog,
    { name, kinds: [kind], timeoutMs: TIMEOUT_MS },
    async (attempt) => ({
      kind: "succeeded",
      output: await connectionKinds[kind].test(attempt),
    }),
  );
  const detail = result.kind === "succeeded" ? String(result.output) : "error" in result ? result.error.message : "";
  return { ok: result.kind === "succeeded", detail, duration_ms: Math.round(performance.now() - began) };
};
