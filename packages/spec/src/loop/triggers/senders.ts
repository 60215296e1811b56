interface SenderWords {
  /** Follows "On each" in the summary. */
  delivery: string;
  /** What the loop's owner does with the address and the secret. */
  setUp: string;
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
    setUp: "The sender posts here, and signs with the secret as Standard Webhooks.",
  },
} satisfies Record<string, SenderWords>;

export type WebhookSender = keyof typeof webhookSenders;
