import { specDefaults, type WebhookSender } from "@loopgate/spec";
import type { WebhookTrigger } from "../../../runtime/firings/filter";
import { github } from "./github";
import type { Sender } from "./sender";
import { standard } from "./standard";
import { stripe } from "./stripe";
import { token } from "./token";

const senders: Record<WebhookSender, Sender> = { token, github, stripe, standard };

export function senderOf(webhook: WebhookTrigger): Sender {
  return senders[webhook.verify ?? specDefaults.verify];
}
