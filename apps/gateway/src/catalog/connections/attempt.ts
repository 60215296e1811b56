import type { CallResult } from "@loopgate/engine";
import { type ConnectionKind, listOf, quote, storable, storableText } from "@loopgate/spec";
import type { Logger } from "pino";
import type { Clock } from "../../platform/clock";
import type { Site } from "../../platform/site";
import type { Turns } from "../../platform/threads/turns";
import type { Sender } from "../halts/halts";
import { Bearer, type TokenSource } from "./bearer";
import type { Connection, OpenConnection } from "./connection";
import { Deadline } from "./deadline";
import { CallFailure, fail } from "./failure";
import type { Mask } from "./mask";
import type { Outbound } from "./outbound";
import { type HaltSource, Permit } from "./permit";

export interface ConnectionDeps {
  outbound: Outbound;
  turns: Turns;
  clock: Clock;
  log: Logger;
  settings: Site;
  catalogs: HaltSource;
  oauthTokens: TokenSource;
  /** Whose calls these are, which decides the halts that stop them. */
  sender?: Sender;
}

/** One attempt over one connection. */
export interface Attempt {
  deps: ConnectionDeps;
  mindId: string;
  connection: OpenConnection;
  deadline: Deadline;
  /** Nothing that acts may be written to a socket without it. */
  permit: Permit;
  /** Of a connection that uses OAuth. */
  bearer?: Bearer | undefined;
}

export interface Connections {
  mindId: string;
  connections: ReadonlyMap<string, Connection>;
}

export interface AttemptRequest<Kind extends ConnectionKind> {
  name: string;
  kinds: readonly Kind[];
  timeoutMs: number;
}

/** Runs `work`, which may throw a CallFailure. Never throws itself, and its result is masked and can be stored. */
export async function attemptOver<Kind extends ConnectionKind>(
  deps: ConnectionDeps,
  { mindId, connections }: Connections,
  { name, kinds, timeoutMs }: AttemptRequest<Kind>,
  work: (attempt: Attempt, kind: Kind) => Promise<CallResult>,
): Promise<CallResult> {
  let mask: Mask | undefined;
  try {
    const found = connections.get(name);
    const kind = kinds.find((each) => each === found?.kind);
    if (!found || !kind) {
      const wanted = `${listOf(kinds, "or")} connection ${quote(name)}`;
      throw fail("connection_unusable", `There is no ${wanted}. Check the name, or ask an admin to set it up.`);
    }
    const opened = found.open();
    const deadline = new Deadline(timeoutMs);
    const canWait = deps.sender !== undefined;
    const bearer =
      opened.credentials.oauth && new Bearer(deps.oauthTokens, { mindId, connection: opened, canWait }, deadline);
    const connection = bearer ? { ...opened, mask: bearer.mask } : opened;
    mask = connection.mask;
    const permit = new Permit(deps.catalogs, mindId, { ...deps.sender, connection: name });
    await permit.obtain(deadline);
    return cleaned(await work({ deps, mindId, connection, deadline, permit, bearer }, kind), mask);
  } catch (error) {
    return cleaned(resultOfError(deps, error), mask);
  }
}

export function resultOfError({ log }: { log: Logger }, error: unknown): CallResult {
  if (error instanceof CallFailure) return error.result;
  log.error({ err: error }, "a call ended unexpectedly");
  return { kind: "unknown", error: { code: "internal", message: "The gateway failed in mid-call. Its log says why." } };
}

function cleaned(result: CallResult, mask?: Mask): CallResult {
  const clean = { ...result };
  if ("output" in clean && clean.output !== undefined) {
    const output = storable(clean.output);
    clean.output = mask ? mask.json(output) : output;
  }
  if ("error" in clean) {
    const message = storableText(clean.error.message);
    clean.error = { code: storableText(clean.error.code), message: mask ? mask.text(message) : message };
  }
  return clean;
}
