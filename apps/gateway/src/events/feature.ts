import type { Feature } from "../api/feature";
import { registerCsvExport } from "./csv";
import { listEvents } from "./list";

export const events: Feature = {
  handlers: { list_events: (input, { db, principal }) => listEvents(db, principal.mindId, input) },
  routes: registerCsvExport,
};
