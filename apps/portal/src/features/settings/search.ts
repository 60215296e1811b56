import { keyOf, textOf } from "../../lib/search";

export const actionFilters = {
  unconfirmed: { label: "To be confirmed" },
  built_in: { label: "Built in" },
  served: { label: "Served over HTTP" },
  pulled: { label: "Run by a worker" },
  mcp: { label: "From MCP" },
  openapi: { label: "From OpenAPI" },
};

export interface ActionFilters {
  search?: string;
  show?: keyof typeof actionFilters;
}

export function actionsSearch(search: Record<string, unknown>): ActionFilters {
  return { search: textOf(search.search), show: keyOf(actionFilters, search.show) };
}

export function peopleSearch(search: Record<string, unknown>): { search?: string } {
  return { search: textOf(search.search) };
}

export function importSearch(search: Record<string, unknown>): { connection?: string } {
  return { connection: textOf(search.connection) };
}

export const eventTopics = {
  loop: { label: "Loops" },
  case: { label: "Cases" },
  card: { label: "Cards" },
  regression: { label: "Pinned cases" },
  goal: { label: "Goals" },
  person: { label: "People" },
  session: { label: "Sign-ins" },
  key: { label: "Keys" },
  connection: { label: "Connections" },
  action: { label: "Actions" },
  model_role: { label: "Models" },
};

export interface AuditFilters {
  type?: keyof typeof eventTopics;
  search?: string;
  loop_id?: string;
  person_id?: string;
  /** Days in the reader's time zone, both included. */
  from?: string;
  to?: string;
}

export function auditSearch(search: Record<string, unknown>): AuditFilters {
  const dayOf = (value: unknown): string | undefined =>
    textOf(value)?.match(/^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/)?.[0];
  return {
    type: keyOf(eventTopics, search.type),
    search: textOf(search.search),
    loop_id: textOf(search.loop_id),
    person_id: textOf(search.person_id),
    from: dayOf(search.from),
    to: dayOf(search.to),
  };
}
