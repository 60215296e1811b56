import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";

/** The official MCP client as a hosted assistant uses it: with the gateway's address, and no key. */
export function newAssistant(url, redirectUrl, { metadata = {}, clientMetadataUrl = undefined } = {}) {
  const kept = {};
  const authProvider = {
    redirectUrl,
    clientMetadataUrl,
    clientMetadata: {
      client_name: "Desk assistant",
      redirect_uris: [redirectUrl],
      token_endpoint_auth_method: "none",
      ...metadata,
    },
    state: () => "the-state",
    redirectToAuthorization: (consentUrl) => void Object.assign(kept, { consentUrl }),
  };
  for (const name of ["ClientInformation", "Tokens", "CodeVerifier", "DiscoveryState"]) {
    const field = name[0].toLowerCase() + name.slice(1);
    authProvider[field] = () => kept[field];
    authProvider[`save${name}`] = (value) => void Object.assign(kept, { [field]: value });
  }
  const transport = () => new StreamableHTTPClientTransport(new URL("/mcp", url), { authProvider });

  async function orient() {
    const client = new Client({ name: "assistant", version: "1" });
    try {
      await client.connect(transport());
      return (await client.callTool({ name: "orient", arguments: {} })).structuredContent;
    } finally {
      await client.close();
    }
  }
  return {
    kept,
    orient,
    /** Tries to connect, and gives the address that it sends its person to. */
    async begin() {
      await orient().catch((error) => kept.consentUrl ?? Promise.reject(error));
      return kept.consentUrl;
    },
    finish: (returnedTo) => transport().finishAuth(new URL(returnedTo).searchParams),
  };
}
