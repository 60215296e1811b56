import type { Signature } from "./signature";

export interface SenderWords {
  /** Follows "On each" in the summary. */
  delivery: string;
  /** What the loop's owner does with the address and the secret. */
  setUp: string;
  /** The fields of `signature` that it reads. With any, it needs a `signature`. */
  reads?: (keyof Signature)[];
}

/** Every way in which a webhook's sender proves itself. The gateway has a table with these keys. */
export const webhookSenders = {
  token: {
    delivery: "webhook delivery that carries its token",
    setUp: "The sender posts here, with the secret as its bearer token.",
  },
  github: {
    delivery: "signed webhook delivery from GitHub",
    setUp: "Enter both in the repository's webhook settings on GitHub.",
  },
  stripe: {
    delivery: "signed webhook delivery from Stripe",
    setUp: "Give Stripe the address, then replace the secret with Stripe's signing secret.",
  },
  standard: {
    delivery: "signed webhook delivery",
    setUp: "The sender posts here, and signs as Standard Webhooks. If it makes its own secret, replace this one.",
  },
  hmac: {
    delivery: "webhook delivery with a signed body",
    setUp: "Give the sender both. If it makes its own secret, as Shopify, Linear and Sentry do, replace this one.",
    reads: ["header", "algorithm", "encoding", "prefix"],
  },
  header: {
    delivery: "webhook delivery that carries its secret in a header",
    setUp: "The sender posts here, with the secret in the header that the trigger names.",
    reads: ["header", "prefix"],
  },
  slack: {
    delivery: "signed webhook delivery from Slack",
    setUp: "First replace the secret with your Slack app's signing secret. Then give Slack the address.",
  },
} satisfies Record<string, SenderWords>;

export type WebhookSender = keyof typeof webhookSenders;
