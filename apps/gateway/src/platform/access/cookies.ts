import type { CookieSerializeOptions } from "@fastify/cookie";
import type { FastifyRequest } from "fastify";
import type { Site } from "../site";

interface Cookie {
  name: string;
  options: CookieSerializeOptions;
}

/** Over https the name's prefix makes browsers refuse a cookie that a sibling domain plants. */
export function cookieFor({ publicUrl }: Site, purpose: "session" | "oidc"): Cookie {
  const secure = publicUrl.startsWith("https:");
  return {
    name: `${secure ? "__Host-" : ""}loopgate_${purpose}`,
    options: { httpOnly: true, sameSite: "lax", secure, path: "/" },
  };
}

export function sessionTokenOf(settings: Site, request: FastifyRequest): string | undefined {
  return request.cookies[cookieFor(settings, "session").name];
}
