import { Refusal } from "@loopgate/spec";
import type { FastifyRequest } from "fastify";
import type { Feature } from "../../platform/operations/feature";
import type { Deps } from "./deps";
import { receive } from "./receive";
import { RefusalCounter } from "./refusals";
import { getWebhook, putWebhook } from "./secret";

export const webhooks: Feature<Deps> = {
  handlers: { get_webhook: getWebhook, put_webhook: putWebhook },
  routes(app, deps) {
    // A signature covers the bytes as they were sent, and nothing is parsed before it is verified.
    app.removeAllContentTypeParsers();
    app.addContentTypeParser("*", { parseAs: "buffer" }, async (_request: FastifyRequest, bytes: Buffer) => bytes);
    const refusals = new RefusalCounter(deps);
    const bodyLimit = deps.settings.deliveryBytes;
    const tooLarge = `A delivery may be at most ${bodyLimit / 2 ** 20} MiB. Send less, or ask an operator to raise LOOPGATE_MAX_DELIVERY_MIB.`;
    app.post<{ Params: { lineage_id: string }; Body: Buffer | undefined }>(
      "/hooks/:lineage_id",
      {
        bodyLimit,
        async errorHandler(thrown, { params }) {
          const error = thrown.statusCode === 413 ? new Refusal("too_large", tooLarge) : thrown;
          if (error instanceof Refusal && error.code !== "not_found") await refusals.count(params.lineage_id, error);
          throw error;
        },
      },
      async ({ params, url, headers, body = Buffer.alloc(0) }, reply) => {
        const answer = await receive(deps, params.lineage_id, {
          headers,
          query: url.replace(/^[^?]*/, ""),
          bytes: body,
        });
        return reply.status("challenge" in answer ? 200 : 202).send(answer);
      },
    );
  },
};
