import { pipeline, Readable } from "node:stream";
import { type EventView, eventsCsvPath, operations, type Page, stringifyJson } from "@loopgate/spec";
import { stringify } from "csv-stringify";
import type { FastifyInstance } from "fastify";
import type { EventFilter } from "../../features/events/filter";
import { listEvents } from "../../features/events/list";
import type { AuthenticationDeps } from "../../platform/access/authenticate";
import { authenticate } from "../../platform/access/authenticate";
import type { Principal } from "../../platform/access/principal";
import type { Db } from "../../platform/db/database";
import { plainAnswer } from "../../platform/operations/written-json";
import type { Perform } from "../operations/perform";
import { gatherInput } from "./routes";

const PAGE_SIZE = 500;
const COLUMNS = [
  ...["event_id", "at", "type"].map((key) => ({ key })),
  ...["kind", "name", "id"].map((key) => ({ key: `actor.${key}`, header: `actor_${key}` })),
  ...["loop_id", "case_id", "card_id", "goal_id", "data", "about"].map((key) => ({ key })),
  { key: "actor.email", header: "actor_email" },
  { key: "actor.key.name", header: "key_name" },
  { key: "actor.key.made_by.email", header: "key_made_by" },
];

export function registerCsvExport(app: FastifyInstance, deps: AuthenticationDeps & { db: Db }, perform: Perform): void {
  app.get(eventsCsvPath, { exposeHeadRoute: false }, async (request, reply) => {
    const principal = await authenticate(deps, request);
    const input = gatherInput(operations.list_events, request);
    // The first page is the operation's own, which checks the caller and the filters.
    const first = await perform({ name: "list_events", principal, input, isAbandoned: () => false });
    const events = Readable.from(allEvents(deps, principal, input, plainAnswer(first.body)));
    // Without the byte order mark, Excel misreads UTF-8.
    const cast = { object: (value: object) => stringifyJson(value) };
    const csv = stringify({ columns: COLUMNS, cast, header: true, bom: true, escape_formulas: true });
    pipeline(events, csv, () => undefined);
    return reply
      .type("text/csv; charset=utf-8")
      .header("cache-control", "no-store")
      .header("content-disposition", 'attachment; filename="loopgate-audit-log.csv"')
      .send(csv);
  });
}

async function* allEvents(
  { db }: { db: Db },
  principal: Principal,
  filter: EventFilter,
  first: Page<EventView>,
): AsyncGenerator<EventView> {
  let page = first;
  yield* page.items;
  while (page.next_cursor) {
    page = await listEvents({ db, threads: undefined }, principal, {
      ...filter,
      limit: PAGE_SIZE,
      cursor: page.next_cursor,
    });
    yield* page.items;
  }
}
