import { once } from "node:events";
import https from "node:https";
import { expect, inject, onTestFinished, test } from "vitest";
import { newAssistant } from "../support/assistant";
import { useGateway } from "../support/gateway";

const gateway = useGateway();
const RETURN = "https://assistant.example/back";

test("the official MCP client connects by its metadata document, which must be its own", async () => {
  const { cert, key } = inject("certificate");
  const server = https.createServer({ cert, key }, ({ url }, response) => {
    if (url === "/moved") return response.writeHead(302, { location: "/client.json" }).end();
    const padding = url === "/large" ? " ".repeat(20_000) : "";
    response.end(JSON.stringify({ client_id, client_name: "Hosted", redirect_uris: [RETURN] }) + padding);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const host = `localhost:${server.address().port}`;
  const client_id = `https://${host}/client.json`;

  const { owner } = await gateway.newMind();
  const assistant = newAssistant(gateway.url, RETURN, { clientMetadataUrl: client_id });
  const { search: query, searchParams } = await assistant.begin();
  expect(await owner.call("get_consent_request", { query })).toMatchObject({
    client_name: "Hosted",
    client_host: host,
  });
  await assistant.finish((await owner.call("answer_consent_request", { query, allow: true })).redirect_url);
  await gateway.travel("1h");
  expect((await assistant.orient()).principal).toMatchObject({ kind: "agent", name: "Hosted" });

  for (const [path, words] of Object.entries({
    copy: "another client_id",
    moved: "answered 302",
    large: "16 KiB",
  })) {
    searchParams.set("client_id", `https://${host}/${path}`);
    await expect(owner.call("get_consent_request", { query: String(searchParams) })).rejects.toThrow(words);
  }
});
