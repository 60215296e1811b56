import type { LookupFunction, Socket } from "node:net";
import { unescape as decode } from "node:querystring";
import ipaddr from "ipaddr.js";
import { Client } from "undici";
import { reasonOf } from "../../platform/reason";
import { bareHost, isLoopback } from "./address-guard";
import { CallFailure } from "./failure";

export interface ProxySettings {
  url: string;
  /** The machine's HTTPS_PROXY is for https alone, and not for the machine itself. */
  scope: "all" | "https";
  /** The entries of NO_PROXY. */
  except: string[];
  /** Whether it is given a service's name, and not the address that was checked. */
  resolves: boolean;
}

export interface Target {
  host: string;
  port: number;
  isSecure: boolean;
}

export function goesThrough({ scope, except }: ProxySettings, target: Target): boolean {
  if (scope === "https" && (!target.isSecure || isLoopback(target.host))) return false;
  return !except.some((entry) => isNamedBy(entry.toLowerCase(), target));
}

/** An entry is `*`, a range of addresses, or a host with its subdomains and perhaps a port. */
function isNamedBy(entry: string, { host, port }: Target): boolean {
  if (ipaddr.isValidCIDR(entry)) {
    const range = ipaddr.parseCIDR(entry);
    return ipaddr.isValid(host) && ipaddr.parse(host).kind() === range[0].kind() && ipaddr.parse(host).match(range);
  }
  if (entry === "*" || entry === host) return true;
  const name = bareHost(entry.replace(new RegExp(`:${port}$`), "")).replace(/^\*?\./, "");
  return host === name || host.endsWith(`.${name}`);
}

/** A socket to the target, through the proxy. `lookup` applies the address rules. */
export async function openTunnel(
  proxy: ProxySettings,
  { host, port }: Target,
  { lookup, timeout }: { lookup: LookupFunction; timeout: number },
): Promise<Socket> {
  const reached = await hostToAskFor(proxy, host, lookup);
  const path = `${reached.includes(":") ? `[${reached}]` : reached}:${port}`;
  const { origin, username, password } = new URL(proxy.url);
  const login = Buffer.from(`${decode(username)}:${decode(password)}`).toString("base64");
  const headers = { host: path, ...((username || password) && { "proxy-authorization": `Basic ${login}` }) };
  const client = new Client(origin, { connectTimeout: timeout, headersTimeout: timeout });
  try {
    const { statusCode, socket } = await client.connect({ path, headers });
    // As a socket that undici opens itself, it may fail before or after anyone listens.
    socket.on("error", () => undefined);
    if (statusCode >= 200 && statusCode < 300) return socket as Socket;
    socket.destroy();
    throw new Error(`it answered ${statusCode} to CONNECT ${path}`);
  } catch (error) {
    throw new Error(`the proxy failed: ${reasonOf(error)}`);
  } finally {
    void client.destroy();
  }
}

/** The address that was checked, since a proxy that looks the name up again may find another. */
function hostToAskFor({ resolves }: ProxySettings, host: string, lookup: LookupFunction): Promise<string> {
  return new Promise((resolve, reject) =>
    lookup(host, { all: true }, (error, found) => {
      if (error instanceof CallFailure) return reject(error);
      if (resolves) return resolve(host);
      const addresses = Array.isArray(found) ? found : [];
      // Which of them the proxy can reach is not known, and IPv4 is the likelier.
      const first = addresses.find(({ family }) => family === 4) ?? addresses[0];
      if (first) return resolve(first.address);
      reject(new Error(`${reasonOf(error)}. If only the proxy can look up names, set LOOPGATE_PROXY_RESOLVES=true.`));
    }),
  );
}
