import { createHash, createHmac, timingSafeEqual } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";
import { isJsonObject, type Json } from "@loopgate/spec";

/** A request as it arrived. */
export interface Posted {
  headers: IncomingHttpHeaders;
  /** Of its address, as it was written. */
  query: string;
  bytes: Buffer;
}

/** One way in which senders prove themselves and name their deliveries. */
export interface Sender {
  /** What a refused sender is told to do. */
  wayOut: string;
  verifies(posted: Posted, secret: string, now: number): boolean;
  deliveryId(posted: Posted, body: Json): string;
  /** Whether it only tries the address, and tells of nothing that happened. */
  isPing?(posted: Posted): boolean;
  /** What it wants said back if it is checking the address. Otherwise empty. */
  challengeIn?(body: Json): string;
}

/** Stripe's libraries and those of Standard Webhooks both allow five minutes. */
const TOLERANCE_SECONDS = 300;

/** Empty if it was not sent. */
export function headerOf({ headers }: Posted, name: string): string {
  return headers[name]?.toString() ?? "";
}

/** Node reads a header's bytes as Latin-1. */
export function textOfHeader(posted: Posted, name: string): string {
  return Buffer.from(headerOf(posted, name), "latin1").toString();
}

/** Empty if the body has no such text. */
export function textIn(body: Json, field: string): string {
  const value = isJsonObject(body) ? body[field] : undefined;
  return typeof value === "string" ? value : "";
}

export function hmacHex(secret: string, prefix: string, bytes: Buffer): string {
  return createHmac("sha256", secret).update(prefix).update(bytes).digest("hex");
}

export function isRecent(seconds: string, now: number): boolean {
  return /^\d{1,12}$/.test(seconds) && Math.abs(Math.floor(now / 1000) - Number(seconds)) <= TOLERANCE_SECONDS;
}

/** Compares digests, so that the time taken tells nothing of the expected text, nor of its length. */
export function isAmong(given: string[], expected: string): boolean {
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  const wanted = digest(expected);
  return given.some((text) => timingSafeEqual(digest(text), wanted));
}
