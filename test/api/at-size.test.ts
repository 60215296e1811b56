import { expect, test } from "vitest";
import { portalReads, seedAtSize } from "../bench/seed";
import { useGateway } from "../support/gateway";
import { rowsRead } from "../support/rows-read";

// With no duties, every statement that is sent is the operation's own.
const gateway = useGateway({ LOOPGATE_ROLE: "api" });

const size = { loops: 200, cases: 20_000, waiting: 2000 };
const PAGE_OF_ROWS = 400;

/** What a read may cost beyond its page. Nothing may depend on how many cases have ended. */
function allowance(name, { status, rollout, loop_id }, { quiet }) {
  // Between two indexes that are both small at this size, the planner may take either.
  if (loop_id === quiet) return status || rollout ? size.waiting : 0;
  // These count what is open, or step over it.
  if (name === "get_monitor") return size.waiting * 6;
  if (name === "list_loops") return size.waiting + size.loops * 8;
  if (["get_loop", "get_inbox"].includes(name) || ["completed", "answered"].includes(status)) return size.waiting * 1.5;
  return 0;
}

test("no read of the portal's grows with the history, and nobody's inbox reads other people's cards", async () => {
  const mind = await gateway.newMind();
  const bystander = await mind.addPerson("member");
  const seeded = await seedAtSize(gateway.database.url, mind, size);
  const { pool } = gateway.services();
  const tooDear = [];
  for (const [name, input] of portalReads(seeded)) {
    const rows = await rowsRead(pool, () => mind.owner.call(name, input));
    if (rows > PAGE_OF_ROWS + allowance(name, input, seeded)) tooDear.push({ name, input, rows });
  }
  expect(tooDear).toEqual([]);
  expect(await rowsRead(pool, () => bystander.call("get_inbox"))).toBeLessThan(PAGE_OF_ROWS);
  expect(await mind.owner.call("get_inbox", { limit: 3 })).toMatchObject({ count: 1000, cards: { length: 3 } });
  expect(await rowsRead(pool, () => pool.query("SELECT max(version) FROM cases"))).toBeGreaterThan(size.cases);
});
