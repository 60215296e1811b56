import { type Operation, type OperationName, operations } from "@loopgate/spec";

type Route = Pick<Operation, "method" | "path" | "query">;

/**
 * All that a client needs of the operations at run time. The portal's build replaces this module with its value
 * (scripts/inline-routes.ts), which keeps the schemas and their libraries out of the browser.
 */
export const routes = Object.fromEntries(
  Object.entries<Operation>(operations).map(([name, { method, path, query }]) => [name, { method, path, query }]),
) as Record<OperationName, Route>;
