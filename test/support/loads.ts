// Work that is within every documented limit, and as dear as a Mind can make it.
import { complete, equals, invoke } from "./specs";

export const numbers = (count) => Array.from({ length: count }, (_none, n) => n);
export const jsonInput = (name) => ({ name, type: "json" });

/** Over 400 numbers it costs about as much as one field may. */
export const costlyCheck = (more = {}) => ({
  ...equals("{{ inputs.xs.all(a, inputs.xs.all(b, a + b >= 0)) }}", true),
  ...more,
});

export const endlessSimulation = {
  spec: {
    purpose: "Go round for an hour.",
    trigger: { manual: true },
    inputs: [jsonInput("xs")],
    nodes: [costlyCheck({ id: "again", then: { goto: "again" } })],
    budget: { max_nodes_per_case: 10_000 },
  },
  inputs: { xs: numbers(400) },
};

export const costlyItems = (count) => [
  { node: "wait", for: "1s" },
  { node: "for_each", items: numbers(count), nodes: [costlyCheck()] },
];

/** About so many bytes of small objects, as an API's list would have. */
export const largeReply = (bytes) => ({
  rows: numbers(Math.floor(bytes / 75)).map((id) => ({
    id,
    name: `Row number ${id}`,
    open: true,
    tags: ["one", "two"],
  })),
});

/** Reads large replies, does `between`, and then uses every one of them. */
export const largeReads = (connection, count, between = []) => [
  ...numbers(count).map((n) => ({ ...invoke("http.get", { connection, path: "/large" }), id: `read${n}` })),
  ...between,
  {
    ...complete(),
    output: `{{ ${numbers(count)
      .map((n) => `size(steps.read${n}.output.body.rows)`)
      .join(" + ")} }}`,
  },
];

/** About so many bytes of lists, each nested 56 deep. */
export function deepInput(bytes) {
  const nested = numbers(55).reduce((inner) => [inner], []);
  return Array(Math.floor(bytes / 113)).fill(nested);
}

export const polling = (visits, pause) => [
  { node: "wait", id: "nap", for: pause },
  { ...equals("{{ steps.nap.visits }}", visits), on_fail: { goto: "nap" } },
];
