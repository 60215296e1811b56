import { z } from "zod";
import type { ProxySettings } from "../catalog/connections/proxy";

const text = z.string().optional();

export const proxyEnvironment = z.object({
  LOOPGATE_PROXY: z
    .string()
    .refine(
      (given) => given === "none" || proxyUrl(given),
      "Give an address such as http://proxy.example.com:3128, or none.",
    )
    .optional(),
  LOOPGATE_PROXY_RESOLVES: z.stringbool().default(false),
  // Other programs read these too, so a value that the gateway cannot use does not stop it.
  HTTPS_PROXY: text,
  https_proxy: text,
  NO_PROXY: text,
  no_proxy: text,
});

/** As curl does, it takes an address with no scheme for http. */
function proxyUrl(given: string): string | undefined {
  const whole = given.includes("://") ? given : `http://${given}`;
  return /^https?:/i.test(whole) && URL.canParse(whole) ? whole : undefined;
}

export function proxySettings(env: z.infer<typeof proxyEnvironment>): ProxySettings | undefined {
  const given = env.LOOPGATE_PROXY ?? env.https_proxy ?? env.HTTPS_PROXY ?? "none";
  const url = given === "none" ? undefined : proxyUrl(given);
  const except = (env.no_proxy ?? env.NO_PROXY)?.match(/[^\s,]+/g) ?? [];
  if (!url) return undefined;
  return { url, scope: env.LOOPGATE_PROXY ? "all" : "https", except, resolves: env.LOOPGATE_PROXY_RESOLVES };
}
