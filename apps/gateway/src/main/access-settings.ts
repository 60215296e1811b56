import { emailSchema } from "@loopgate/spec";
import ipaddr from "ipaddr.js";
import { z } from "zod";
import type { OidcSettings } from "../features/sessions/oidc-client";

export interface AccessSettings {
  adminEmail: string;
  /** Host names, in lower case and without ports. `*` is any. */
  allowedHosts: string[];
  /** The proxies whose X-Forwarded headers are believed. */
  trustProxy: boolean | string[];
  oidc: OidcSettings | undefined;
}

const listSchema = z.string().transform((text) =>
  text
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean),
);

const isProxy = (text: string): boolean => ipaddr.isValid(text) || ipaddr.isValidCIDR(text);
const isSafeIssuer = (url: string): boolean =>
  /^https:|^http:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?(\/|$)/.test(url);

export const accessEnvironment = z.object({
  LOOPGATE_ADMIN_EMAIL: emailSchema.default("admin@localhost"),
  LOOPGATE_ALLOWED_HOSTS: listSchema.default([]),
  LOOPGATE_TRUST_PROXY: listSchema
    .refine(
      (list) => /^(true|false)$/.test(list.join()) || list.every((item) => isProxy(item) && !/^\d+$/.test(item)),
      "Give true, false, or the proxies' addresses or ranges, such as 10.0.0.0/8.",
    )
    .default(["false"]),
  LOOPGATE_OIDC_ISSUER: z.url().refine(isSafeIssuer, "Give an https address.").optional(),
  LOOPGATE_OIDC_CLIENT_ID: z.string().optional(),
  LOOPGATE_OIDC_CLIENT_SECRET: z.string().optional(),
  LOOPGATE_OIDC_TRUSTED_DOMAINS: listSchema.default([]),
  LOOPGATE_OIDC_NAME: z.string().default("single sign-on"),
});

export function accessSettings(env: z.infer<typeof accessEnvironment>): AccessSettings {
  const { LOOPGATE_OIDC_ISSUER: issuer, LOOPGATE_OIDC_CLIENT_ID: clientId, LOOPGATE_TRUST_PROXY: proxies } = env;
  if (Boolean(issuer) !== Boolean(clientId)) {
    throw new Error("LOOPGATE_OIDC_ISSUER: Set it together with LOOPGATE_OIDC_CLIENT_ID, or set neither.");
  }
  return {
    adminEmail: env.LOOPGATE_ADMIN_EMAIL,
    allowedHosts: env.LOOPGATE_ALLOWED_HOSTS.map((host) => host.replace(/:\d+$/, "")),
    trustProxy: proxies.every(isProxy) ? proxies : proxies[0] === "true",
    oidc:
      issuer && clientId
        ? {
            issuer,
            clientId,
            clientSecret: env.LOOPGATE_OIDC_CLIENT_SECRET,
            name: env.LOOPGATE_OIDC_NAME,
            trustedDomains: env.LOOPGATE_OIDC_TRUSTED_DOMAINS,
          }
        : undefined,
  };
}
