import swagger from "@fastify/swagger";
import swaggerUi from "@fastify/swagger-ui";
import type { FastifyInstance } from "fastify";
import type { OpenApiDocument } from "./types";

// The plugin's page does not say how wide it is, so a phone would show it at a third of its size.
const FIT_PHONES = `document.head.append(Object.assign(document.createElement("meta"), {
  name: "viewport", content: "width=device-width, initial-scale=1" }));`;

// Its own colours are too pale to read, and on a phone it writes an operation's name one letter to a line.
const READABLE = `.swagger-ui {
  .opblock-summary-method, .info small, .execute, .download-contents, .json-schema-2020-12__constraint {
    background-color: #3b4151 !important;
  }
  .info a, .info .url, .authorize, .cancel, .parameter__in, .json-schema-2020-12-expand-deep-button {
    color: #1d4f91 !important;
  }
  /* There is only one server to choose. */
  .schemes-server-container { display: none !important; }
  @media (width < 640px) {
    .opblock-summary-control { flex-wrap: wrap; }
    .opblock-summary-operation-id { flex-basis: 100%; }
  }
}`;

/** Swagger UI at /docs, from files that are installed with the gateway. */
export async function registerViewer(app: FastifyInstance, document: () => OpenApiDocument): Promise<void> {
  // The real document is slow to make, so it waits for the first reader.
  await app.register(swagger, { mode: "static", specification: { document: {} as never } });
  await app.register(swaggerUi, {
    routePrefix: "/docs",
    transformSpecification: document,
    // A deep link would sit inside each button, where a screen reader cannot tell the two apart.
    uiConfig: {
      layout: "BaseLayout",
      deepLinking: false,
      displayOperationId: true,
      defaultModelRendering: "model",
      filter: true,
    },
    theme: {
      title: "Loopgate API",
      css: [{ filename: "readable.css", content: READABLE }],
      js: [{ filename: "fit-phones.js", content: FIT_PHONES }],
    },
  });
}
