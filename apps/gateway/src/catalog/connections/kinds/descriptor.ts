import type { JsonObject } from "@loopgate/spec";
import type { Attempt } from "../attempt";
import type { SecretTraits } from "../connection";

/** All that the gateway knows of one kind of connection. */
export interface ConnectionDescriptor extends SecretTraits {
  /** The schemes that its base_url may have, and what to say of an address that has none of them. */
  address: { protocols: string[]; wayOut: string; problem?(url: URL): string | undefined };
  /** Says what it found, or throws a CallFailure. It changes nothing at the service. */
  test(attempt: Attempt): Promise<string>;
}

export interface Message {
  to: string | string[];
  subject?: string | undefined;
  text: string;
  /** The same, for a reader that shows HTML. */
  html?: string;
  /** The same, in Slack's own markup. */
  mrkdwn?: string;
  /** The same for every attempt, so that a receiver can drop a repeat. */
  idempotencyKey: string;
}

export interface MessageDescriptor extends ConnectionDescriptor {
  /** Gives what the service said of the recipients, or throws a CallFailure. */
  send(attempt: Attempt, message: Message): Promise<JsonObject>;
}

export const webAddress: ConnectionDescriptor["address"] = {
  protocols: ["http:", "https:"],
  wayOut: "Give a whole address such as https://api.example.com/v1.",
};
