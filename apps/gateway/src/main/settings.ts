import { isIPv4 } from "node:net";
import { explainBadDuration, parseDuration, problemsOf } from "@loopgate/spec";
import { z } from "zod";
import type { ProxySettings } from "../catalog/connections/proxy";
import type { DiskSettings } from "../platform/db/disk";
import { type AccessSettings, accessEnvironment, accessSettings } from "./access-settings";
import { proxyEnvironment, proxySettings } from "./proxy-settings";

export type Environment = Record<string, string | undefined>;

function wholeNumber(min: number, max = 1_000_000_000): z.ZodCoercedNumber {
  const error = `Give a whole number from ${min} to ${max}.`;
  return z.coerce.number({ error }).int({ error, abort: true }).min(min, error).max(max, error);
}

const duration = z.string().transform((text, context) => {
  const ms = parseDuration(text);
  if (!ms) context.addIssue(ms === 0 ? "Give a duration above zero." : explainBadDuration(text));
  return ms ?? z.NEVER;
});

const token = z.string().regex(/^[!-~]+$/, "Use only letters, digits and punctuation, with no spaces.");

const environmentSchema = z.object({
  PORT: wholeNumber(1, 65_535).default(7420),
  HOST: z.string().default("127.0.0.1"),
  LOOPGATE_PUBLIC_URL: z
    .url({ protocol: /^https?$/, error: "Give an address such as https://loops.example.com." })
    .optional(),
  LOOPGATE_DATA_DIR: z.string().optional(),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, "Give an address such as postgresql://user:password@host:5432/loopgate.")
    .optional(),
  LOOPGATE_DATABASE_DISK_GB: wholeNumber(1).optional(),
  REDIS_URL: z.url({ protocol: /^rediss?$/, error: "Give an address such as redis://host:6379." }).optional(),
  LOOPGATE_ROLE: z.enum(["all", "api", "worker"]).default("all"),
  LOOPGATE_ADMIN_KEY: token.optional(),
  LOOPGATE_SECRET: z.string().optional(),
  LOOPGATE_FALLBACK_SECRET: z.string().optional(),
  LOOPGATE_PRIVATE_NETWORKS: z.enum(["allow", "deny"]).optional(),
  LOOPGATE_RATE_LIMIT: wholeNumber(0).default(6000),
  LOOPGATE_MAX_DELIVERY_MIB: wholeNumber(1, 25).default(1),
  LOOPGATE_METRICS_TOKEN: token.optional(),
  LOOPGATE_RETENTION: duration.prefault("90d"),
  LOOPGATE_DRAIN_TIMEOUT: duration.prefault("15s"),
  LOOPGATE_POOL_SIZE: wholeNumber(2, 1000).default(10),
  LOOPGATE_LOG_LEVEL: z.enum(["debug", "info", "warn", "error", "silent"]).default("info"),
  ...accessEnvironment.shape,
  ...proxyEnvironment.shape,
});

export interface Settings extends AccessSettings, DiskSettings {
  port: number;
  host: string;
  /** With no slash at the end. */
  publicUrl: string;
  databaseUrl: string;
  redisUrl: string | undefined;
  role: "all" | "api" | "worker";
  adminKey: string | undefined;
  secret: string;
  /** They open stored secrets too, during a rotation. */
  fallbackSecrets: string[];
  privateNetworks: "allow" | "deny";
  proxy: ProxySettings | undefined;
  rateLimit: number;
  deliveryBytes: number;
  metricsToken: string | undefined;
  retentionMs: number;
  drainMs: number;
  poolSize: number;
  logLevel: string;
}

/** Throws with a line for each wrong setting. An empty one counts as unset. */
export function checkEnvironment(environment: Environment): z.infer<typeof environmentSchema> {
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value?.trim()));
  const parsed = environmentSchema.safeParse(given);
  if (parsed.success) return parsed.data;
  const lines = problemsOf(parsed.error).map(({ path, message }) => `${path}: ${message}`);
  throw new Error(lines.join("\n"));
}

export function hostInUrl(host: string): string {
  // These mean "every interface" to a server, and a browser cannot open them.
  if (host === "0.0.0.0" || host === "::") return "127.0.0.1";
  return host.includes(":") ? `[${host}]` : host;
}

/** For a private database, the launcher has filled in DATABASE_URL and LOOPGATE_SECRET. */
export function readSettings(environment: Environment): Settings {
  const env = checkEnvironment(environment);
  if (!env.DATABASE_URL) throw new Error("DATABASE_URL: Give the database's address.");
  if (!env.LOOPGATE_SECRET) {
    throw new Error(
      "LOOPGATE_SECRET: Required with DATABASE_URL, and the same for every process. Make one with `openssl rand -hex 32`.",
    );
  }
  const isLoopback = ["localhost", "::1"].includes(env.HOST) || (isIPv4(env.HOST) && env.HOST.startsWith("127."));
  return {
    ...accessSettings(env),
    port: env.PORT,
    host: env.HOST,
    publicUrl: (env.LOOPGATE_PUBLIC_URL ?? `http://${hostInUrl(env.HOST)}:${env.PORT}`).replace(/\/+$/, ""),
    databaseUrl: env.DATABASE_URL,
    databaseDiskBytes: env.LOOPGATE_DATABASE_DISK_GB && env.LOOPGATE_DATABASE_DISK_GB * 1e9,
    redisUrl: env.REDIS_URL,
    role: env.LOOPGATE_ROLE,
    adminKey: env.LOOPGATE_ADMIN_KEY,
    secret: env.LOOPGATE_SECRET,
    fallbackSecrets: env.LOOPGATE_FALLBACK_SECRET ? [env.LOOPGATE_FALLBACK_SECRET] : [],
    privateNetworks: env.LOOPGATE_PRIVATE_NETWORKS ?? (isLoopback ? "allow" : "deny"),
    proxy: proxySettings(env),
    rateLimit: env.LOOPGATE_RATE_LIMIT,
    deliveryBytes: env.LOOPGATE_MAX_DELIVERY_MIB * 2 ** 20,
    metricsToken: env.LOOPGATE_METRICS_TOKEN,
    retentionMs: env.LOOPGATE_RETENTION,
    drainMs: env.LOOPGATE_DRAIN_TIMEOUT,
    poolSize: env.LOOPGATE_POOL_SIZE,
    logLevel: env.LOOPGATE_LOG_LEVEL,
  };
}
