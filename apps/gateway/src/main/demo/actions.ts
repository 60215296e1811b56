import { z } from "zod";
import type { Shop } from "./shop";
import { PAYER, tickets } from "./tickets";

export const CONNECTION = "demo-shop";

interface ShopAction {
  description: string;
  effect: "read_only" | "reversible" | "irreversible";
  idempotent: boolean;
  args: z.ZodType;
  run(shop: Shop, args: unknown): unknown;
}

function action<Args>(
  facts: Pick<ShopAction, "description" | "effect" | "idempotent">,
  args: z.ZodType<Args>,
  run: (shop: Shop, args: Args) => unknown,
): ShopAction {
  return { ...facts, args, run: (shop, given) => run(shop, args.parse(given)) };
}

const read = { effect: "read_only", idempotent: true } as const;

/** What the shop serves, each under `/actions/<name>`, and donates as `demo-shop.<name>`. */
export const shopActions: Record<string, ShopAction> = {
  refund_requests: action(
    { ...read, description: "List the sample shop's open refund requests, oldest first." },
    z.strictObject({ asked_after: z.number().nullable() }),
    (shop, { asked_after }) => shop.openRequests(asked_after ?? 0),
  ),
  refund: action(
    { effect: "irreversible", idempotent: false, description: "Give a customer of the sample shop their money back." },
    z.strictObject({ order: z.number(), amount: z.number().positive(), reason: z.string() }),
    (shop, { order, amount }) => shop.refund(order, amount),
  ),
  tickets: action(
    { ...read, description: "List the sample shop's support tickets." },
    z.strictObject({}),
    () => tickets,
  ),
  order: action(
    { ...read, description: "Look up an order of the sample shop." },
    z.strictObject({ order: z.number() }),
    (shop, { order }) => shop.find(order),
  ),
  pay_back: action(
    {
      effect: "irreversible",
      idempotent: false,
      description: `Refund an order of the sample shop to an account. The customer's own is "${PAYER}".`,
    },
    z.strictObject({ order: z.number(), amount: z.number().positive(), account: z.string() }),
    (shop, { order, amount }) => shop.refund(order, amount),
  ),
  waiting_orders: action(
    { ...read, description: "List the sample shop's orders that are yet to be shipped." },
    z.strictObject({}),
    (shop) => shop.orders.filter(({ shipped, order }) => !shipped && !shop.requestFor(order)),
  ),
  ship: action(
    { effect: "reversible", idempotent: true, description: "Mark an order of the sample shop as shipped." },
    z.strictObject({ order: z.number() }),
    (shop, { order }) => shop.ship(order),
  ),
};
