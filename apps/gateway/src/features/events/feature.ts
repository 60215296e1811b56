import type { Feature } from "../../platform/operations/feature";
import type { Deps } from "./deps";

import { listEvents } from "./list";

export const events: Feature<Deps> = {
  handlers: { list_events: (input, context) => listEvents(context, context.principal, input) },
};
