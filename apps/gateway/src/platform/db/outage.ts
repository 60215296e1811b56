import { isDiskFull } from "./disk";

// SQLSTATE classes for a lost connection, a server that is stopping or starting, and one that is out of resources.
const OUTAGE_CODE =
  /^(08...|57P0.|53...|25P03|ECONN\w+|EPIPE|ETIMEDOUT|ENOENT|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|P10(01|02|08|17)|P2024|P2028|P2037)$/;
const OUTAGE_MESSAGE =
  /connection terminated|terminating connection|not queryable|query read timeout|timeout exceeded when trying to connect|database system is|reach database server|closed the connection|DatabaseNotReachable|ConnectionClosed/i;

/** Whether an error means that the database is out of reach or out of room, so that the same work may succeed later. */
export function isOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const code = "code" in error ? String(error.code) : "";
  return OUTAGE_CODE.test(code) || OUTAGE_MESSAGE.test(error.message) || isDiskFull(error) || isOutage(error.cause);
}
