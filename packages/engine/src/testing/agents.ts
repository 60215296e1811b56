export const agent = (more = {}) => ({
  node: "agent",
  id: "helper",
  prompt: "Settle order 7.",
  max_output_tokens: 100,
  tools: [{ action: "read" }, { action: "refund", args: { currency: "EUR" } }],
  ...more,
});

/** The output of a turn that makes these calls, each a name and its args. */
export const calling = (...calls) => ({
  text: "Let me see.",
  tool_calls: calls.map(([name, args = {}], nth) => ({ id: `call_${nth}`, name, args })),
});
