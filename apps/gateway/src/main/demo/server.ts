import type { AddressInfo } from "node:net";
import Fastify, { type FastifyError } from "fastify";
import { ZodError } from "zod";
import { SCRIPTED_MODEL } from "../../catalog/models/scripted";
import { portProblem } from "../machine/port";
import { shopActions } from "./actions";
import { scriptedCompletion } from "./model";
import { shopPage } from "./page";
import type { Shop } from "./shop";

const HOST = "127.0.0.1";

export interface ShopServer {
  url: string;
  stop(): Promise<void>;
}

/** Serves the shop and the scripted model on loopback: at `port` if that is free, else at any. */
export async function serveShop(
  shop: Shop,
  keepBooks: () => Promise<unknown>,
  port: number,
  portalUrl: string,
): Promise<ShopServer> {
  const app = Fastify({ forceCloseConnections: true });
  // The page's buttons post empty forms.
  app.addContentTypeParser("application/x-www-form-urlencoded", (_request, _body, done) => done(null));
  app.setErrorHandler((error: FastifyError, _request, reply) =>
    reply.code(error instanceof ZodError ? 422 : (error.statusCode ?? 500)).send({ message: error.message }),
  );
  app.addHook("onSend", async ({ method }, { statusCode }) => {
    if (method === "POST" && statusCode < 400) await keepBooks();
  });

  app.get("/", (_request, reply) => reply.type("text/html").send(shopPage(shop, portalUrl)));
  app.post("/orders", (_request, reply) => {
    shop.placeOrder();
    return reply.redirect("/", 303);
  });
  app.post<{ Params: { order: string } }>("/orders/:order/complain", ({ params }, reply) => {
    shop.askForRefund(Number(params.order));
    return reply.redirect("/", 303);
  });
  for (const [name, { run }] of Object.entries(shopActions)) {
    app.post<{ Body?: { args?: unknown } }>(`/actions/${name}`, async ({ body }) => run(shop, body?.args));
  }
  app.get("/v1/models", () => ({ data: [{ id: SCRIPTED_MODEL }] }));
  app.post("/v1/chat/completions", ({ body }, reply) => {
    const message = "This is the demo's scripted model, which knows only the demo's tickets. Give its role a real one.";
    return scriptedCompletion(body) ?? reply.code(400).send({ error: { message } });
  });

  await app.listen({ host: HOST, port: (await portProblem(HOST, port)) ? 0 : port });
  return { url: `http://${HOST}:${(app.server.address() as AddressInfo).port}`, stop: () => app.close() };
}
