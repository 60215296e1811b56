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

export function auditSearch(search: Record<string, unknown>): { type?: keyof typeof eventTopics } {
  return { type: keyOf(eventTopics, search.type) };
}
