import { type Actor, type HaltScope, type HaltView, quote, Refusal } from "@loopgate/spec";
import type { Db } from "../../platform/db/database";
import type { Halt as HaltRow } from "../../platform/db/generated/client";

export interface Halt extends Omit<HaltRow, "scope" | "cause" | "created_by"> {
  cause: HaltView["cause"];
  scope: HaltScope;
  created_by: Actor;
}

/** Whose a call is. With neither field it is the Mind's own, such as one of `invoke_action`. */
export interface Sender {
  lineageId?: string | undefined;
  /** People must still hear of their cards, so only its connection's halt stops such a message. */
  tellsPeople?: boolean;
}

export interface Passage extends Sender {
  connection?: string | undefined;
}

/** The halts in force in one Mind. */
export class Halts {
  private readonly bySubject: ReadonlyMap<string, Halt>;

  /** Newest first. */
  constructor(readonly all: readonly Halt[]) {
    this.bySubject = new Map(all.map((halt) => [`${halt.scope} ${halt.subject}`, halt]));
  }

  static async read(db: Db, mind_id: string): Promise<Halts> {
    return new Halts((await db.halt.findMany({ where: { mind_id }, orderBy: { id: "desc" } })).map(toHalt));
  }

  get ofMind(): Halt | undefined {
    return this.bySubject.get("mind ");
  }

  /** The narrowest that stops such a call, since the wider ones tend to be lifted first. */
  over({ connection, lineageId, tellsPeople }: Passage): Halt | undefined {
    if (this.all.length === 0) return undefined;
    const ofConnection = connection === undefined ? undefined : this.bySubject.get(`connection ${connection}`);
    if (tellsPeople) return ofConnection;
    return this.bySubject.get(`loop ${lineageId}`) ?? ofConnection ?? this.ofMind;
  }
}

export function toHalt(row: HaltRow): Halt {
  return row as unknown as Halt;
}

export function describeHalt({ scope, subject, cause, created_by, note }: Halt): string {
  if (cause === "oauth") return `The connection ${quote(subject)} waits for an admin to connect it. ${note}`;
  const what = { mind: "everything in this Mind", connection: `the connection ${quote(subject)}`, loop: "this loop" };
  return `${created_by.name} has halted ${what[scope]}${note ? ` (${quote(note)})` : ""}.`;
}

export function haltedRefusal(halt: Halt): Refusal {
  const wayOut = halt.cause === "person" ? " Wait until a person lifts the halt." : "";
  return new Refusal("halted", describeHalt(halt) + wayOut, { halt_id: halt.id });
}
