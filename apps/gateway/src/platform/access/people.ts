import type { Db } from "../db/database";
import type { Person } from "../db/generated/client";

type Member = Pick<Person, "id" | "email" | "role" | "teams">;

/** Who is in a Mind, and whom its former addresses now stand for. */
export class People {
  private constructor(
    private readonly members: Member[],
    /** Null if whoever took the address over has left too. */
    readonly formerAddresses: ReadonlyMap<string, string | null>,
  ) {}

  static async read(db: Db, mind_id: string): Promise<People> {
    const members = await db.person.findMany({
      where: { mind_id, removed_at: null },
      select: { id: true, email: true, role: true, teams: true },
      orderBy: { id: "asc" },
    });
    const emails = new Map(members.map(({ id, email }) => [id, email]));
    const former = await db.formerAddress.findMany({ where: { mind_id, email: { notIn: [...emails.values()] } } });
    return new People(members, new Map(former.map(({ email, person_id }) => [email, emails.get(person_id) ?? null])));
  }

  /** Whom a card must go to today. If that leaves too few people to decide it, the admins are asked as well. */
  audienceFor(written: readonly string[], approvals: number, ownerId: string): string[] {
    if (approvals === 1 && written.length === 1 && written[0] === "owner") return ["owner"];
    const names = new Set(written.map((name) => this.formerAddresses.get(name) ?? name));
    const isNamed = ({ id, email, teams }: Member): boolean =>
      names.has(email) || (id === ownerId && names.has("owner")) || teams.some((team) => names.has(`team:${team}`));
    if (this.members.filter(isNamed).length >= approvals) return [...names];
    return [
      ...names,
      ...this.members.filter((member) => member.role === "admin" && !isNamed(member)).map(({ email }) => email),
    ];
  }
}
