import type { Shop } from "./shop";

const STYLE = `
  :root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif }
  main { max-width: 46rem; margin: 2rem auto; padding: 0 1rem }
  table { width: 100%; border-collapse: collapse; margin: 1.5rem 0 }
  th, td { padding: .6rem .5rem; border-bottom: 1px solid #8885; text-align: left }
  button { font: inherit; padding: .2rem .7rem }
  mark { padding: .15rem .5rem; border-radius: .3rem; background: #c9f2d6; color: #063 }`;

const button = (action: string, label: string): string =>
  `<form method="post" action="${action}"><button>${label}</button></form>`;

/** Only numbers and the shop's own words appear on it, so nothing needs escaping. */
export function shopPage(shop: Shop, portalUrl: string): string {
  const rows = shop.orders.map(({ order, item, total, shipped, refunded }) => {
    const request = shop.requestFor(order);
    const unpaid = request ? `Asked for: ${request.reason}` : button(`/orders/${order}/complain`, "Ask for a refund");
    const cells = [
      order,
      item,
      `$${total}`,
      shipped ? "<mark>Shipped</mark>" : "Waiting",
      refunded > 0 ? `<mark>Refunded $${refunded}</mark>` : unpaid,
    ];
    return `<tr>${cells.map((cell) => `<td>${cell}</td>`).join("")}</tr>`;
  });
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="refresh" content="2">
<link rel="icon" href="data:,">
<title>Sample shop</title>
<style>${STYLE}</style>
<main>
  <h1>Sample shop</h1>
  <p>This stands in for a service of yours. Nothing is shipped or refunded here until you activate a loop in
    <a href="${new URL(portalUrl).href}">Loopgate</a>. The page refreshes by itself.</p>
  <table>
    <tr><th>Order</th><th>Item</th><th>Total</th><th>Delivery</th><th>Refund</th></tr>
    ${rows.join("\n")}
  </table>
  ${shop.isFull ? "" : button("/orders", "Place an order")}
</main>
</html>`;
}
