import { isJsonNumber, type Json } from "@loopgate/spec";
import type { Credentials } from "./connection";

export const MASKED = "[masked]";

export interface Mask {
  text(text: string): string;
  /** Masks keys as well as values. The value's depth must be bounded. */
  json(value: Json): Json;
}

// Anything shorter occurs in ordinary data all the time, and cannot be much of a secret.
const SHORTEST_SECRET = 4;
// From this length, a part of an address or a header is taken for a token even if nothing says that it is one.
const SHORTEST_TOKEN = 16;
const PUBLIC_HEADER = /^(accept(-\w+)?|content-type|user-agent|.*-version)$/;
const SECRET_PARAMETER = /key|token|secret|sig|pass|auth|code|session/i;

export function createMask(credentials: Credentials, hasSecretPath = false): Mask {
  return maskOf(secretsOf(credentials, hasSecretPath));
}

export function maskOf(given: string[]): Mask {
  const secrets = given.filter((secret) => secret.length >= SHORTEST_SECRET);
  if (secrets.length === 0) return { text: (text) => text, json: (value) => value };

  const longestFirst = [...new Set(secrets.flatMap(spellingsOf))].sort((a, b) => b.length - a.length);
  const pattern = new RegExp(longestFirst.map((form) => form.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|"), "g");
  const text = (plain: string): string => plain.replace(pattern, MASKED);
  const json = (value: Json): Json => {
    if (typeof value === "string") return text(value);
    if (isJsonNumber(value)) return secrets.includes(String(value)) ? MASKED : value;
    if (typeof value !== "object" || value === null) return value;
    if (Array.isArray(value)) return value.map(json);
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [text(key), json(inner)]));
  };
  return { text, json };
}

function secretsOf(credentials: Credentials, hasSecretPath: boolean): string[] {
  const { url, headers, api_key = "", signing_secret = "", username = "", password = "" } = credentials;
  const { pathname, searchParams } = new URL(url);
  return [
    api_key,
    credentials.oauth?.client_secret ?? "",
    signing_secret,
    signing_secret.replace(/^whsec_/, ""),
    ...(username || password ? loginSecrets(`${username}:${password}`) : []),
    ...Object.entries(headers).flatMap(([name, value]) => (PUBLIC_HEADER.test(name) ? [] : headerSecrets(name, value))),
    ...[...searchParams].filter(([name, value]) => isCredential(name, value)).map(([, value]) => value),
    ...(hasSecretPath ? [pathname, ...pathname.split("/").filter((part) => part.length >= SHORTEST_TOKEN)] : []),
  ];
}

function isCredential(name: string, value: string): boolean {
  return SECRET_PARAMETER.test(name) || value.length >= SHORTEST_TOKEN;
}

/** With no password, the user name is the key. */
function loginSecrets(login: string): string[] {
  const colon = login.indexOf(":");
  const [username, password] = [login.slice(0, colon), login.slice(colon + 1)];
  return [login, password, !password || username.length >= SHORTEST_TOKEN ? username : ""];
}

/** A service may echo the token of `Bearer token`, or one value of `a=1; b=2`, by itself. */
function headerSecrets(name: string, value: string): string[] {
  const [, scheme = "", token = ""] = /^(\w+) +(\S+)$/.exec(value) ?? [];
  const login = scheme.toLowerCase() === "basic" ? loginSecrets(Buffer.from(token, "base64").toString()) : [];
  const parts = [...value.matchAll(/([\w-]+)="?([^\s;,"]+)/g)]
    .filter(([, key = "", part = ""]) => name === "cookie" || isCredential(key, part))
    .map(([, , part = ""]) => part);
  return [value, token, ...login, ...parts];
}

function spellingsOf(secret: string): string[] {
  const inJson = JSON.stringify(secret).slice(1, -1);
  const inUrl = [encodeURIComponent(secret), encodeURI(secret), new URLSearchParams({ s: secret }).toString().slice(2)];
  const bytes = Buffer.from(secret);
  return [
    secret,
    inJson,
    inJson.replaceAll("/", "\\/"),
    ...inUrl,
    ...inUrl.map((form) => form.replace(/%[\dA-F]{2}/g, (code) => code.toLowerCase())),
    bytes.toString("base64"),
    bytes.toString("base64url"),
  ];
}
