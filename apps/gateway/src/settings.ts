import { problemsOf } from "@loopgate/spec";
import { z } from "zod";

const count = z.coerce.number().int().min(0);

const environmentSchema = z.object({
  PORT: count.min(1).max(65_535).default(7420),
  HOST: z.string().default("127.0.0.1"),
  LOOPGATE_PUBLIC_URL: z.url({ protocol: /^https?$/ }).optional(),
  DATABASE_URL: z.string(),
  REDIS_URL: z.url({ protocol: /^rediss?$/ }).optional(),
  LOOPGATE_ROLE: z.enum(["all", "api", "worker"]).default("all"),
  LOOPGATE_ADMIN_KEY: z.string().optional(),
  LOOPGATE_SECRET: z.string(),
  LOOPGATE_PRIVATE_NETWORKS: z.enum(["allow", "deny"]).optional(),
  LOOPGATE_RATE_LIMIT: count.default(6000),
  LOOPGATE_RETENTION: z.string().default("90d"),
  LOOPGATE_POOL_SIZE: count.min(2).default(10),
  LOOPGATE_LOG_LEVEL: z.enum(["debug", "info", "warn", "error", "silent"]).default("info"),
});

export interface Settings {
  port: number;
  host: string;
  /** With no slash at the end. */
  publicUrl: string;
  databaseUrl: string;
  redisUrl: string | undefined;
  role: "all" | "api" | "worker";
  adminKey: string | undefined;
  secret: string;
  privateNetworks: "allow" | "deny";
  rateLimit: number;
  retention: string;
  poolSize: number;
  logLevel: string;
}

export function readSettings(environment: Record<string, string | undefined>): Settings {
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value));
  const parsed = environmentSchema.safeParse(given);
  if (!parsed.success) {
    throw new Error(
      problemsOf(parsed.error)
        .map(({ path, message }) => `${path}: ${message}`)
        .join("\n"),
    );
  }
  const env = parsed.data;
  const isLoopback = env.HOST === "localhost" || env.HOST === "::1" || env.HOST.startsWith("127.");
  const hostInUrl = env.HOST.includes(":") ? `[${env.HOST}]` : env.HOST;
  return {
    port: env.PORT,
    host: env.HOST,
    publicUrl: (env.LOOPGATE_PUBLIC_URL ?? `http://${hostInUrl}:${env.PORT}`).replace(/\/+$/, ""),
    databaseUrl: env.DATABASE_URL,
    redisUrl: env.REDIS_URL,
    role: env.LOOPGATE_ROLE,
    adminKey: env.LOOPGATE_ADMIN_KEY,
    secret: env.LOOPGATE_SECRET,
    privateNetworks: env.LOOPGATE_PRIVATE_NETWORKS ?? (isLoopback ? "allow" : "deny"),
    rateLimit: env.LOOPGATE_RATE_LIMIT,
    retention: env.LOOPGATE_RETENTION,
    poolSize: env.LOOPGATE_POOL_SIZE,
    logLevel: env.LOOPGATE_LOG_LEVEL,
  };
}
