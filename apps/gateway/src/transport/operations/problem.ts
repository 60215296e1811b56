import { type JsonObject, Refusal, refusalStatus } from "@loopgate/spec";
import type { FastifyReply } from "fastify";
import type { Logger } from "pino";
import { DISK_IS_FULL, isDiskFull } from "../../platform/db/disk";
import type { DiskWatch } from "../../platform/db/disk-watch";
import { isOutage } from "../../platform/db/outage";

export interface ProblemBody extends JsonObject {
  status: number;
  code: string;
  title: string;
  detail: string;
}

export interface ProblemDeps {
  log: Logger;
  disk: DiskWatch;
}

/** What a caller is told of an error, on any transport. */
export function toProblem(error: unknown, deps: ProblemDeps): ProblemBody {
  const { code, message, facts } = toRefusal(error, deps);
  const title = code.charAt(0).toUpperCase() + code.slice(1).replaceAll("_", " ");
  return { ...facts, status: refusalStatus[code], code, title, detail: message };
}

export function sendProblem(reply: FastifyReply, problem: ProblemBody): FastifyReply {
  if (typeof problem.retry_after === "number") reply.header("retry-after", problem.retry_after);
  if (problem.status === 401) reply.header("www-authenticate", "Bearer");
  return reply.status(problem.status).type("application/problem+json").send(problem);
}

function toRefusal(error: unknown, { log, disk }: ProblemDeps): Refusal {
  if (error instanceof Refusal) return error;
  if (isOutage(error)) {
    const isFull = isDiskFull(error) || disk.isFull();
    return new Refusal("unavailable", isFull ? DISK_IS_FULL : "The database is out of reach. Try again in a moment.");
  }
  if (error instanceof Error && "statusCode" in error && Number(error.statusCode) < 500) {
    if (error.statusCode === 413) return new Refusal("too_large", "A body may be at most 1 MiB. Send less.");
    if (error.statusCode === 414) return new Refusal("not_found", "No id or name is that long. Check the address.");
    return new Refusal("malformed", `The request could not be read: ${error.message}`);
  }
  log.error({ err: error }, "a request failed");
  return new Refusal("internal", "The gateway failed. Try again, and show its log to an operator if it goes on.");
}
