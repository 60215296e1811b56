import dns from "node:dns";
import { isIP, type LookupFunction } from "node:net";
import ipaddr from "ipaddr.js";
import { type CallFailure, fail } from "./failure";

export type PrivateNetworks = "allow" | "deny";
type Address = ipaddr.IPv4 | ipaddr.IPv6;

const FORBIDDEN_RANGES = ["linkLocal", "multicast", "broadcast"];
// Some clouds hand out the machine's own credentials here, as the rest do on a link-local address.
const METADATA_SERVICES = ["fd00:ec2::254", "fd20:ce::254", "100.100.100.200"];

export function classifyAddress(text: string): "public" | "private" | "forbidden" {
  if (!ipaddr.isValid(text)) return "forbidden";
  const address = unwrap(ipaddr.parse(text));
  const range = address.range();
  if (FORBIDDEN_RANGES.includes(range) || METADATA_SERVICES.includes(address.toString())) return "forbidden";
  return range === "unicast" ? "public" : "private";
}

/** An IPv6 address that only carries an IPv4 one is judged as that. */
function unwrap(address: Address): Address {
  if (address.kind() === "ipv4") return address;
  const [range, bytes] = [address.range(), address.toByteArray()];
  if (range === "6to4") return ipaddr.fromByteArray(bytes.slice(2, 6));
  const isCompatible = range === "unicast" && bytes.slice(0, 12).every((byte) => byte === 0);
  const carries = isCompatible || ["ipv4Mapped", "rfc6145", "rfc6052"].includes(range);
  return carries ? ipaddr.fromByteArray(bytes.slice(12)) : address;
}

export function bareHost(hostname: string): string {
  return hostname.replace(/^\[|\]$/g, "");
}

export function isLoopback(host: string): boolean {
  return host === "localhost" || (isIP(host) > 0 && unwrap(ipaddr.parse(host)).range() === "loopback");
}

function refusalOf(address: string, policy: PrivateNetworks): CallFailure | undefined {
  const kind = classifyAddress(address);
  if (kind === "public" || (kind === "private" && policy === "allow")) return undefined;
  const reason =
    kind === "private"
      ? "is private, and LOOPGATE_PRIVATE_NETWORKS is deny. Use a public address, or set it to allow."
      : "is link-local or otherwise reserved, which no connection may reach.";
  return fail("address_refused", `Nothing was sent: the address ${address} ${reason}`);
}

/** Sockets look up only names, so a host that is an address already is checked by this. */
export function refusalOfHost(host: string, policy: PrivateNetworks): CallFailure | undefined {
  return isIP(host) ? refusalOf(host, policy) : undefined;
}

/** A socket's own lookup: what is checked is what is connected to, however the name's records change. */
export function guardedLookup(policy: PrivateNetworks): LookupFunction {
  return (hostname, options, done) =>
    dns.lookup(hostname, { ...options, all: true }, (error, found) => {
      if (error) return done(error, []);
      const allowed = found.filter(({ address }) => !refusalOf(address, policy));
      const [first] = allowed;
      if (!first) return done(refusalOf(found[0]?.address ?? "", policy) ?? null, []);
      return options.all ? done(null, allowed) : done(null, first.address, first.family);
    });
}
