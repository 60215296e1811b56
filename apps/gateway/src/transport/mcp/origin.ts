import { Refusal } from "@loopgate/spec";
import type { Site } from "../../platform/site";

/** Browsers name the calling page in `Origin`; other clients send none. This stops DNS rebinding. */
export function requireOwnOrigin(origin: string | undefined, { publicUrl, port }: Site & { port: number }): void {
  if (origin === undefined) return;
  const loopback = ["localhost", "127.0.0.1", "[::1]"].map((host) => `http://${host}:${port}`);
  if ([publicUrl, ...loopback].some((address) => new URL(address).origin === origin)) return;
  throw new Refusal("forbidden_origin", "Pages of other sites may not call /mcp. Connect without an Origin header.");
}
