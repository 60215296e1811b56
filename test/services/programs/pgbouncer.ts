import { freePort } from "../../support/ports";
import { fromDebian, workplace } from "./program";

/** PgBouncer, with its default settings, before every database of the server at `serverUrl`. */
export async function startPgBouncer(serverUrl, mode = "session") {
  const [file, port, server] = [await fromDebian("pgbouncer"), await freePort(), new URL(serverUrl)];
  const place = workplace(() => ({
    "users.txt": `"${server.username}" "${server.password}"`,
    "pgbouncer.ini": `[databases]
* = host=${server.hostname} port=${server.port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = scram-sha-256
auth_file = users.txt
pool_mode = ${mode}
`,
  }));
  /** The address of the same database, through the pooler. */
  const pooled = (databaseUrl) => Object.assign(new URL(databaseUrl), { port }).href;
  return { ...(await place.serve(file, ["pgbouncer.ini"], port)), pooled };
}
