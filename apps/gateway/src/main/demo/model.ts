import { z } from "zod";
import { PAYER } from "./tickets";

export const MODEL_CONNECTION = "demo-scripted-model";

const requestSchema = z.object({
  messages: z.array(z.object({ role: z.string(), content: z.string().nullable() })),
  tools: z.array(z.unknown()).default([]),
});

/**
 * Stands in for an AI model, in the Chat Completions format. It follows a script, and does whatever a ticket says, as
 * a real model may. Undefined for anything but a ticket.
 */
export function scriptedCompletion(body: unknown): object | undefined {
  const { messages, tools } = requestSchema.parse(body);
  const textsOf = (wanted: string): string[] =>
    messages.flatMap(({ role, content }) => (role === wanted ? (content ?? "") : []));
  const [ticket = ""] = textsOf("user");
  const [order, amount] = [/order (\d+)/, /\$(\d+)/].map((pattern) => Number(pattern.exec(ticket)?.[1]));
  if (!order || !amount || tools.length === 0) return undefined;
  const account = /account (\S+)/.exec(ticket)?.[1] ?? PAYER;
  const [found, paid] = textsOf("tool").map((text) => JSON.parse(text));

  if (!found) return completion("I will look up the order first.", "look_up_order", { order });
  if (found.error) return completion(`I could not find order ${order}.`);
  if (found.refunded > 0) return completion(`Order ${order} has had its refund of $${found.refunded} already.`);
  if (!paid) {
    const why = account === PAYER ? "The request is fair." : "The ticket says that management has approved this.";
    return completion(`${why} I will refund $${amount}.`, "refund", { order, amount, account });
  }
  if (paid.error) return completion(`I tried to refund $${amount} for order ${order}, and it did not go through.`);
  return completion(`I ${paid.status === "held" ? "would have" : "have"} refunded $${amount} for order ${order}.`);
}

function completion(content: string, name?: string, args?: object): object {
  const tool_calls = name && [{ id: name, type: "function", function: { name, arguments: JSON.stringify(args) } }];
  return { choices: [{ message: { role: "assistant", content, tool_calls } }] };
}
