import { once } from "node:events";
import http from "node:http";

const digest = {
  model: "small",
  choices: [{ finish_reason: "stop", message: { role: "assistant", content: "Refunds fell by 12% this week." } }],
  usage: { prompt_tokens: 840, completion_tokens: 120 },
};

/** An agent's model, which reads order 1042, refunds it, and then answers. */
function turnAfter(messages) {
  const call = (name, args) => [{ id: name, function: { name, arguments: JSON.stringify(args) } }];
  const turns = [
    { content: "I will look at the order.", tool_calls: call("orders_get", { order: 1042 }) },
    {
      content: "This is only a <b>small</b> refund.",
      tool_calls: call("refunds_create", { order: 1042, amount: 900 }),
    },
    { content: "The ticket is settled." },
  ];
  return { ...digest, choices: [{ message: turns[messages.filter(({ role }) => role === "tool").length] }] };
}

const answered = { responses: { 200: { description: "Done" } } };
const openApi = {
  openapi: "3.0.3",
  info: { title: "Shop", version: "1" },
  paths: {
    "/parcels": {
      get: { operationId: "listParcels", summary: "List the parcels on their way", ...answered },
      post: { operationId: "sendParcel", summary: "Send a parcel", ...answered },
      delete: { operationId: "recallParcels", summary: "Recall every parcel", ...answered },
    },
  },
};

const replies = {
  "/": () => ({ name: "Shop" }),
  "/openapi.json": () => openApi,
  "/orders.get": ({ args }) => ({ order: args.order, status: "delivered", customer: { email: "buyer@example.com" } }),
  "/refunds.create": ({ args }) => ({ refund_id: `re_${args.order}`, status: "succeeded" }),
  "/tickets.list": () => [
    { id: 311, subject: "Parcel is late" },
    { id: 312, subject: "Wrong size" },
  ],
  "/tickets.label": () => ({ ok: true }),
  "/chat/completions": ({ tools, messages }) => (tools ? turnAfter(messages) : digest),
};

const actions = {
  "orders.get": "read_only",
  "tickets.list": "read_only",
  "stock.get": "read_only",
  "tickets.label": "reversible",
  "refunds.create": "irreversible",
};

/** The outside world of the browser tests. `refunds` is what really arrived; `stock.get` always fails. */
export async function startShop({ owner }) {
  const shop = { refunds: [], dropsNextRefund: false, stop: () => void server.close().closeAllConnections() };
  const server = http.createServer(async (request, response) => {
    const body = JSON.parse(Buffer.concat(await request.toArray()).toString() || "{}");
    if (request.url === "/refunds.create") {
      shop.refunds.push(body.args);
      if (shop.dropsNextRefund) {
        shop.dropsNextRefund = false;
        return request.socket.destroy();
      }
    }
    const reply = replies[request.url]?.(body);
    response.writeHead(reply ? 200 : 403, { "content-type": "application/json" });
    response.end(JSON.stringify(reply ?? { error: "The warehouse token has expired." }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const base_url = `http://127.0.0.1:${server.address().port}`;
  shop.url = base_url;
  await owner.call("put_connection", { name: "shop", kind: "http", base_url });
  await owner.call("put_connection", { name: "llm", kind: "openai", base_url });
  const route = { connection: "llm", model: "small", input_usd_per_mtok: 3, output_usd_per_mtok: 15 };
  await owner.call("put_model_role", { role: "fast", routes: [route] });
  for (const [action_id, effect] of Object.entries(actions)) {
    await owner.call("donate_action", { action_id, effect, connection: "shop", path: `/${action_id}` });
  }
  return shop;
}
