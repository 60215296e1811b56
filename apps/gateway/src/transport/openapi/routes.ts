import { specJsonSchema } from "@loopgate/spec";
import type { Feature } from "../../platform/operations/feature";
import { openApiDocument } from "./document";
import { referencePage } from "./page/page";
import { stylesheet } from "./page/stylesheet";

/** What describes the gateway to anyone: none of it needs a key. */
export const openapi: Feature = {
  routes(app, { settings }) {
    const serve = (path: string, type: string, make: () => string): void => {
      let text: string | undefined;
      app.get(path, (_request, reply) => {
        text ??= make();
        // Editors and API tools that run in a browser fetch these from their own origins.
        return reply.type(`${type}; charset=utf-8`).header("access-control-allow-origin", "*").send(text);
      });
    };
    const servers = [{ url: settings.publicUrl }];
    serve("/openapi.json", "application/json", () => JSON.stringify({ ...openApiDocument(), servers }));
    serve("/schema/loop.json", "application/json", () => JSON.stringify(specJsonSchema()));
    serve("/docs", "text/html", () => referencePage(openApiDocument(), settings.publicUrl));
    serve("/docs/style.css", "text/css", () => stylesheet);
  },
};
