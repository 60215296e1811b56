import type { Feature } from "../../platform/operations/feature";
import { registerCsvExport } from "../../transport/rest/events-csv";
import { listEvents } from "./list";

export const events: Feature = {
  handlers: { list_events: (input, { db, principal }) => listEvents(db, principal.mindId, input) },
  routes: registerCsvExport,
};
