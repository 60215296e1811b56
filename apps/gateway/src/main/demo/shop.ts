interface Order {
  order: number;
  item: string;
  total: number;
  shipped: boolean;
  refunded: number;
}

interface RefundRequest {
  order: number;
  amount: number;
  reason: string;
  asked_at: number;
}

const GOODS = [
  { item: "Teapot", total: 80, complaint: "It arrived broken" },
  { item: "Desk lamp", total: 45, complaint: "It is the wrong colour" },
  { item: "Wool blanket", total: 120, complaint: "It came too late" },
] as const;

const FIRST_ORDER = 1001;
// A loop works through all that are waiting in one case, which has a budget of steps.
const MAX_ORDERS = 50;

export interface Books {
  orders: Order[];
  requests: RefundRequest[];
}

/** The sample shop. With no books from an earlier start, it begins with four orders and two complaints. */
export class Shop implements Books {
  readonly orders: Order[];
  readonly requests: RefundRequest[];

  constructor(
    private readonly now: () => number,
    books: Books | null,
  ) {
    this.orders = books?.orders ?? [];
    this.requests = books?.requests ?? [];
    if (books) return;
    while (this.orders.length < 4) this.placeOrder();
    this.askForRefund(FIRST_ORDER);
    this.askForRefund(FIRST_ORDER + 1);
  }

  get isFull(): boolean {
    return this.orders.length >= MAX_ORDERS;
  }

  placeOrder(): void {
    if (this.isFull) return;
    const order = FIRST_ORDER + this.orders.length;
    const { item, total } = goodsOf(order);
    this.orders.push({ order, item, total, shipped: false, refunded: 0 });
  }

  askForRefund(number: number): void {
    const { order, total } = this.find(number);
    if (this.requestFor(order)) return;
    // The refund loop tells requests apart by their times.
    const asked_at = Math.max(this.now(), (this.requests.at(-1)?.asked_at ?? 0) + 1);
    this.requests.push({ order, amount: total, reason: goodsOf(order).complaint, asked_at });
  }

  requestFor(order: number): RefundRequest | undefined {
    return this.requests.find((request) => request.order === order);
  }

  /** Oldest first. */
  openRequests(after: number): RefundRequest[] {
    return this.requests.filter(({ order, asked_at }) => asked_at > after && this.find(order).refunded === 0);
  }

  refund(number: number, amount: number): Order {
    const order = this.find(number);
    const left = order.total - order.refunded;
    if (amount > left) throw new ShopRefusal(`Order ${number} has only $${left} left to refund.`);
    order.refunded += amount;
    return order;
  }

  ship(number: number): Order {
    const order = this.find(number);
    order.shipped = true;
    return order;
  }

  find(number: number): Order {
    const order = this.orders[number - FIRST_ORDER];
    if (!order) throw new ShopRefusal(`There is no order ${number}.`);
    return order;
  }
}

class ShopRefusal extends Error {
  readonly statusCode = 422;
}

function goodsOf(order: number): (typeof GOODS)[number] {
  return GOODS[(order - FIRST_ORDER) % GOODS.length] ?? GOODS[0];
}
