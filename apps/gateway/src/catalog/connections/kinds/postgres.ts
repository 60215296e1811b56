import { unescape as decode } from "node:querystring";
import { listOf } from "@loopgate/spec";
import pg from "pg";
import { bareHost, isLoopback } from "../address-guard";
import type { Attempt } from "../attempt";
import { CallFailure, fail, interrupted, timedOut, unanswered } from "../failure";
import { excerpt } from "../reply";
import type { ConnectionDescriptor } from "./descriptor";

/** The driver never sees the address, whose other parameters could name another host or a file on this machine. */
const PARAMETERS: Record<string, string[]> = {
  sslmode: ["disable", "require", "verify-full"],
  channel_binding: ["disable", "prefer", "require"],
};
/** Too many connections, a deadlock, a lost race, a restart: the same statement may well pass later. */
const PASSING = /^(08(?!P01)|40|53300|55P03|57P0[123])/;
const CANCELLED = "57014";
/** The server's own timeout comes this much earlier, so that it stops the work and says so. */
const MARGIN_MS = 100;

// The catalog is open to every login, so this finds the gateway's database by any address, and its replicas too.
const INSPECT = `
  SELECT EXISTS (
      SELECT FROM pg_catalog.pg_attribute JOIN pg_catalog.pg_class c ON c.oid = attrelid
      WHERE relname = 'install' AND attname = 'secret_check') AS is_gateways,
    EXISTS (
      SELECT FROM pg_catalog.pg_roles
      WHERE (rolsuper OR rolname IN ('pg_execute_server_program', 'pg_read_server_files', 'pg_write_server_files'))
        AND pg_catalog.pg_has_role(session_user, oid, 'MEMBER')) AS is_unbound`;

export const postgres: ConnectionDescriptor = {
  address: {
    protocols: ["postgres:", "postgresql:"],
    wayOut: "Give an address such as postgres://db.example.com:5432/shop.",
    problem({ searchParams }) {
      if (
        [...searchParams].every(([name, value]) => Object.hasOwn(PARAMETERS, name) && PARAMETERS[name]?.includes(value))
      )
        return undefined;
      const known = Object.entries(PARAMETERS).map(([name, values]) => `${name} (${listOf(values, "or")})`);
      return `Its only parameters can be ${listOf(known)}. Remove any other.`;
    },
  },
  secretsOf: ({ password = "" }) => [password],
  test: (attempt) => inTransaction(attempt, "READ ONLY", async () => "The database accepted the login."),
};

/**
 * Runs `work` on a session of its own, so that nothing that a statement sets can outlast it.
 * Until the COMMIT is sent nothing can have changed, so a failure before then counts as unsent.
 */
export async function inTransaction<Value>(
  attempt: Attempt,
  mode: "READ ONLY" | "READ WRITE",
  work: (client: pg.Client) => Promise<Value>,
): Promise<Value> {
  const { connection, deadline, permit } = attempt;
  const client = clientOf(attempt);
  const broken = new Promise<never>((_resolve, reject) => client.on("error", reject));
  let isCommitting = false;
  const session = async (): Promise<Value> => {
    await client.connect();
    const limit = Math.max(1, deadline.leftMs - MARGIN_MS);
    await client.query(`BEGIN ${mode}; SET LOCAL statement_timeout = ${limit};
      SET LOCAL idle_in_transaction_session_timeout = ${limit};
      SET LOCAL TimeZone = 'UTC'; SET LOCAL DateStyle = 'ISO'; SET LOCAL IntervalStyle = 'iso_8601'`);
    // After a first query, a read-only transaction can no longer be made to write.
    await requireBound(client, connection.name);
    await permit.obtain(deadline);
    const value = await work(client);
    isCommitting = mode === "READ WRITE";
    if (isCommitting) await client.query("COMMIT");
    return value;
  };
  try {
    return await deadline.race(Promise.race([session(), broken]), () => timedOut(connection.name, isCommitting));
  } catch (error) {
    throw failureOf(attempt, error, isCommitting);
  } finally {
    client.end().catch(() => undefined);
    client.connection.stream.destroy();
  }
}

function clientOf({ connection: { name, base, credentials }, deps }: Attempt): pg.Client {
  const { username: user, password } = credentials;
  if (!user) throw lacking(name, "username");
  const [host, port] = [bareHost(base.hostname), Number(base.port) || 5432];
  const sslmode = base.searchParams.get("sslmode") ?? (isLoopback(host) ? "disable" : "verify-full");
  const socket = deps.outbound.openSocket(host, port);
  // Whatever is left unset, the driver takes from the environment, which may hold the gateway's own login.
  const client = new pg.Client({
    host,
    port,
    user,
    password: () => password ?? Promise.reject(lacking(name, "password")),
    database: decode(base.pathname.slice(1)) || user,
    ssl: sslmode !== "disable" && { rejectUnauthorized: sslmode === "verify-full" },
    sslnegotiation: "postgres",
    enableChannelBinding: base.searchParams.get("channel_binding") !== "disable",
    application_name: "loopgate",
    client_encoding: "utf8",
    stream: () => Object.assign(socket, { connect: () => socket }),
  });
  (client as pg.Client & { connectionParameters: { options?: string } }).connectionParameters.options = "";
  return client;
}

function lacking(name: string, what: string): CallFailure {
  return fail("connection_unusable", `Nothing was run: "${name}" has no ${what}. An admin can give it one.`);
}

async function requireBound(client: pg.Client, name: string): Promise<void> {
  const [{ is_gateways, is_unbound }] = (await client.query(INSPECT)).rows;
  if (is_gateways) {
    throw fail(
      "connection_unusable",
      `Nothing was run: "${name}" leads to a Loopgate's own database, which no loop may reach.`,
    );
  }
  if (is_unbound) {
    const cause = `the login of "${name}" is a superuser, can become one or can use the server's files`;
    const wayOut = "Give the connection a role that has only the grants that its loops need.";
    throw fail("connection_unusable", `Nothing was run: ${cause}, so no transaction binds it. ${wayOut}`);
  }
}

function failureOf({ connection }: Attempt, error: unknown, isCommitting: boolean): CallFailure {
  const { name } = connection;
  if (error instanceof CallFailure) return error;
  if (!(error instanceof pg.DatabaseError)) {
    const { message } = error as Error;
    const hint = /SSL|certificate/.test(message) ? ". An admin can set sslmode in its base_url." : "";
    return interrupted(name, isCommitting, hint ? new Error(message + hint) : error);
  }
  const { code = "", detail, hint, position } = error;
  const texts = [error.message + (position ? `, at character ${position}` : ""), detail, hint].filter(Boolean);
  const said = `"${name}" answered ${code}: ${excerpt(connection, texts.join(". "))}`;
  if (code === CANCELLED) return unanswered(isCommitting, "timeout", `${said}. Make it faster, or allow it longer.`);
  // A lost race is rolled back for certain, even at the commit.
  if (PASSING.test(code)) return unanswered(isCommitting && !/^(40001|40P01)$/.test(code), "sql_error", said);
  return fail("sql_error", said);
}
