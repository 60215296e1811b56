import type { FastifyRequest } from "fastify";
import type { Feature } from "../../platform/operations/feature";
import type { Deps } from "./deps";
import { receive } from "./receive";
import { getWebhook, putWebhook } from "./secret";

export const webhooks: Feature<Deps> = {
  handlers: { get_webhook: getWebhook, put_webhook: putWebhook },
  routes(app, deps) {
    // A signature covers the bytes as they were sent, and nothing is parsed before it is verified.
    app.removeAllContentTypeParsers();
    app.addContentTypeParser("*", { parseAs: "buffer" }, async (_request: FastifyRequest, bytes: Buffer) => bytes);
    app.post<{ Params: { lineage_id: string }; Body: Buffer | undefined }>(
      "/hooks/:lineage_id",
      async ({ params, headers, body = Buffer.alloc(0) }, reply) =>
        reply.status(202).send(await receive(deps, params.lineage_id, { headers, bytes: body })),
    );
  },
};
