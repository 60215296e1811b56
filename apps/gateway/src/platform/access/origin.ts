import { isIP } from "node:net";
import { Refusal } from "@loopgate/spec";
import type { FastifyRequest } from "fastify";
import type { Site } from "../site";

export interface HostSettings extends Site {
  host: string;
  allowedHosts: string[];
}

/**
 * Refuses a name that someone else has pointed at this gateway, which would make their page its origin.
 * A bare IP address is nobody else's to point.
 */
export function hostCheck({ publicUrl, host: boundTo, allowedHosts }: HostSettings): (request: FastifyRequest) => void {
  const known = new Set([new URL(publicUrl).hostname, "localhost", boundTo.toLowerCase(), ...allowedHosts]);
  return (request) => {
    const host = request.hostname.toLowerCase();
    if (known.has(host) || known.has("*") || isIP(host.replace(/^\[(.*)\]$/, "$1"))) return;
    throw new Refusal(
      "forbidden_origin",
      "The gateway does not answer to this host name. Use its public URL, or add the name to LOOPGATE_ALLOWED_HOSTS.",
    );
  };
}

/** A browser sends cookies whichever page asks, so a write that rests on one, or sets one, must come from our own. */
export function requireSameOrigin(settings: Site, request: FastifyRequest): void {
  if (request.method === "GET" || request.method === "HEAD" || isSameOrigin(settings, request)) return;
  throw new Refusal("forbidden_origin", "Another site cannot act in your session. Use the portal, or send a key.");
}

function isSameOrigin({ publicUrl }: Site, request: FastifyRequest): boolean {
  const { origin, "sec-fetch-site": site } = request.headers;
  if (site) return site === "same-origin" || site === "none";
  // Every browser sends at least Origin with a write.
  if (origin === undefined) return true;
  return origin === new URL(publicUrl).origin || origin === `${request.protocol}://${request.host}`;
}
