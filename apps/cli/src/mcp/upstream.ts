import type { Loopgate } from "@loopgate/sdk";
import { changeLines, markInText, unmarkInText } from "@loopgate/spec";
import { Client, ProtocolError, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import manifest from "../../../../package.json" with { type: "json" };
import type { Credentials } from "../account/credentials";

/** Long numbers pass through the relay as marked strings, since the MCP library would round them. */
async function fetchMarked(url: string | URL, init: RequestInit = {}): Promise<Response> {
  const response = await fetch(url, { ...init, body: init.body && unmarkInText(String(init.body)) });
  return new Response(response.body?.pipeThrough(changeLines(markInText)), response);
}

/** The gateway's /mcp. It connects on first use and again after a failure, so the gateway may start later. */
export class Upstream {
  #connected: Promise<Client> | undefined;

  constructor(
    private readonly credentials: Credentials,
    private readonly rest: Loopgate,
  ) {}

  async use<Result>(ask: (client: Client) => Promise<Result>): Promise<Result> {
    this.#connected ??= this.#connect();
    try {
      return await ask(await this.#connected);
    } catch (error) {
      if (error instanceof ProtocolError) throw error;
      this.#connected = undefined;
      // The MCP client reports only that HTTP failed. REST throws the reason, such as a revoked key.
      await this.rest.call("orient", {}, { retries: 0 });
      throw error;
    }
  }

  async #connect(): Promise<Client> {
    const { url, key } = this.credentials;
    const client = new Client(
      { name: "loopgate", version: manifest.version },
      { versionNegotiation: { mode: "auto" } },
    );
    const requestInit = { headers: { authorization: `Bearer ${key}` } };
    await client.connect(new StreamableHTTPClientTransport(new URL(`${url}/mcp`), { requestInit, fetch: fetchMarked }));
    return client;
  }
}
