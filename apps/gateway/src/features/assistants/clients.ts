import { randomBytes } from "node:crypto";
import { durationMs } from "@loopgate/spec";
import { Deadline } from "../../catalog/connections/deadline";
import { CallFailure } from "../../catalog/connections/failure";
import { Permit } from "../../catalog/connections/permit";
import { jsonIn, readReply } from "../../catalog/connections/reply";
import { DEFAULT_HEADERS } from "../../catalog/connections/request";
import type { AssistantClient } from "../../platform/db/generated/client";
import { hashToken } from "../../platform/tokens";
import { readMetadata } from "./client-metadata";
import type { Context, Deps } from "./deps";
import { GRANT_TYPES, oauthError } from "./protocol";

export const AUTH_METHODS = ["none", "client_secret_basic", "client_secret_post"];

const UNUSED_KEPT_MS = durationMs("7d");
const DOCUMENT_MS = 5000;
const DOCUMENT_BYTES = 16 * 1024;

export type Client = Pick<AssistantClient, "id" | "name" | "redirect_uris">;

/** Such an id is the address of the client's metadata document. */
export function hasDocument(clientId: string): boolean {
  return clientId.startsWith("https://");
}

/** RFC 7591. It gives no access: only a person's consent does. */
export async function registerClient({ db, clock }: Deps, body: unknown): Promise<object> {
  const { client_name, redirect_uris, token_endpoint_auth_method: asked } = readMetadata(body);
  const method = asked ?? "client_secret_basic";
  if (!AUTH_METHODS.includes(method)) {
    throw oauthError(
      "invalid_client_metadata",
      `token_endpoint_auth_method must be one of ${AUTH_METHODS.join(", ")}.`,
    );
  }
  // Hex reads the same whether or not a client escapes it for Basic authentication.
  const id = randomBytes(16).toString("hex");
  const secret = method === "none" ? null : randomBytes(32).toString("hex");
  const expires_at = new Date(clock.now() + UNUSED_KEPT_MS);
  await db.assistantClient.createMany({
    data: { id, name: client_name, redirect_uris, secret_hash: secret && hashToken(secret), expires_at },
  });
  return {
    client_id: id,
    ...(secret && { client_secret: secret, client_secret_expires_at: 0 }),
    client_name,
    redirect_uris,
    token_endpoint_auth_method: method,
    grant_types: GRANT_TYPES,
    response_types: ["code"],
  };
}

/** A document is fetched only here, for a person who is signed in. */
export async function findClient(context: Context, id: string): Promise<Client> {
  const client = hasDocument(id) ? await fetchDocument(context, id) : await registered(context, id);
  if (client) return client;
  throw oauthError(
    "invalid_client",
    "The client is not registered here. Remove the gateway from it, and add it again.",
  );
}

/** Gives the id of the client that posted this form. */
export async function authenticateClient(deps: Deps, form: URLSearchParams, authorization = ""): Promise<string> {
  const basic = /^Basic +(.+)$/i.exec(authorization)?.[1];
  const login = basic && /^(.*):([^:]*)$/.exec(Buffer.from(basic, "base64").toString())?.slice(1);
  const [id, secret] = login || [form.get("client_id"), form.get("client_secret")];
  if (id && hasDocument(id)) return id;
  const client = id && (await registered(deps, id));
  if (client && (client.secret_hash === null || client.secret_hash === hashToken(secret ?? ""))) return client.id;
  throw oauthError("invalid_client", "The client is not registered here, or its secret is wrong.", 401);
}

async function registered({ db }: Deps, id: string): Promise<AssistantClient | null> {
  return /^[\da-f]{32}$/.test(id) ? db.assistantClient.findUnique({ where: { id } }) : null;
}

async function fetchDocument(context: Context, id: string): Promise<Client> {
  const unusable = (why: string): Error => oauthError("invalid_client", `The client's metadata document ${why}`);
  const url = URL.canParse(id) ? new URL(id) : undefined;
  if (!url || id !== url.origin + url.pathname + url.search || url.pathname === "/" || id.length > 500) {
    throw unusable("needs a plain https address with a path, of up to 500 characters.");
  }
  const permit = new Permit(context.catalogs, context.principal.mindId, { tellsPeople: true });
  const request = { method: "GET", url, headers: { ...DEFAULT_HEADERS, accept: "application/json" } };
  const reply = await context.outbound
    .exchange(url.host, request, { permit, deadline: new Deadline(DOCUMENT_MS) }, DOCUMENT_BYTES)
    .then((raw) => readReply(url.host, raw, DOCUMENT_BYTES))
    .catch((error: unknown) => {
      throw error instanceof CallFailure ? unusable(`could not be fetched. ${error.message}`) : error;
    });
  if (reply.status !== 200) throw unusable(`could not be fetched. ${url.host} answered ${reply.status}.`);
  const document = jsonIn(reply.text);
  if (document === undefined) throw unusable(`is not JSON of up to ${DOCUMENT_BYTES / 1024} KiB.`);
  const metadata = readMetadata(document);
  if (metadata.client_id !== id) throw unusable("names another client_id than its own address.");
  const methods = metadata.token_endpoint_auth_methods_supported ?? [metadata.token_endpoint_auth_method ?? "none"];
  if (!methods.includes("none")) throw unusable("must allow the token_endpoint_auth_method none.");
  return { id, name: metadata.client_name, redirect_uris: metadata.redirect_uris };
}
