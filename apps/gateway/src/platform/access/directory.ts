import type { Directory } from "@loopgate/spec";
import type { Db } from "../db/database";

export async function loadDirectory(db: Db, mindId: string): Promise<Directory> {
  const people = await db.person.findMany({
    where: { mind_id: mindId, removed_at: null },
    select: { email: true, teams: true },
  });
  return {
    emails: new Set(people.map((person) => person.email)),
    teams: new Set(people.flatMap((person) => person.teams)),
  };
}
