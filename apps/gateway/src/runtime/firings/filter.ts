import type { Spec, Trigger } from "@loopgate/spec";

export type WebhookTrigger = Extract<Trigger, { webhook: unknown }>["webhook"];

export function webhookOf({ trigger }: Spec): WebhookTrigger | undefined {
  return "webhook" in trigger ? trigger.webhook : undefined;
}
