import type pg from "pg";

const CONNECT_MS = 10_000;

const SESSION_SETTINGS = [
  // Prisma's adapter ignores the offset of an instant.
  "TimeZone='UTC'",
  // A frozen process gives up its locks.
  "idle_in_transaction_session_timeout='10s'",
  // Compiling, or starting helper processes, costs more than any of our queries does.
  "jit=off",
  "max_parallel_workers_per_gather=0",
];

/**
 * Every connection does this first. They are not sent as start-up `options`, which PgBouncer refuses, and which an
 * address with `options` of its own would replace.
 */
export async function applySessionSettings(client: pg.ClientBase, more: string[] = []): Promise<void> {
  const text = [...SESSION_SETTINGS, ...more].map((setting) => `SET ${setting}`).join(";");
  // The pool's own time limit has ended by now, and nothing watches a connection that was never lent.
  const bounded = { text, query_timeout: CONNECT_MS };
  await client.query(bounded);
}

export function connectionConfig(databaseUrl: string): pg.ClientConfig {
  const given = new URLSearchParams(databaseUrl.split("?")[1]);
  // Of a parameter that comes twice, the driver takes the last.
  const added = new URLSearchParams({ uselibpqcompat: "true", ...tlsParameters(given) });
  return {
    connectionString: `${databaseUrl}${databaseUrl.includes("?") ? "&" : "?"}${added}`,
    enableChannelBinding: given.get("channel_binding") === "require",
    application_name: "loopgate",
    connectionTimeoutMillis: CONNECT_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  };
}

/** What the driver's libpq mode does not read by itself. */
function tlsParameters(given: URLSearchParams): Record<string, string> {
  const sslmode = given.get("sslmode") ?? (given.has("ssl") ? undefined : process.env.PGSSLMODE);
  const authority = given.get("sslrootcert");
  // A public authority vouches for anyone's server, so only the name can tell that it is the right one.
  if (authority === "system" || (sslmode === "verify-ca" && !authority)) {
    return { sslmode: "verify-full", sslrootcert: "" };
  }
  if (sslmode === "no-verify" || sslmode === "allow") return { sslmode: "prefer" };
  return sslmode ? { sslmode } : {};
}

const TLS_HINTS: [RegExp, string][] = [
  [
    /certificate/i,
    "In DATABASE_URL, give the file of the server's authority as sslrootcert, and a host that its certificate names.",
  ],
  [/no encryption|SSL off|SSL required|is insecure/i, "Add sslmode=require to DATABASE_URL."],
  [/does not support SSL/i, "Turn TLS on there, or put sslmode=disable in DATABASE_URL."],
];

/** A failure to connect, with the setting that mends it if there is one. */
export function withHint(error: Error): Error {
  const [, hint] = TLS_HINTS.find(([pattern]) => pattern.test(error.message)) ?? [];
  return hint ? new Error(`The database could not be opened: ${error.message}. ${hint}`) : error;
}
