import { type Signature, specDefaults, type WebhookSender } from "@loopgate/spec";
import type { WebhookTrigger } from "../../../runtime/firings/filter";
import { github } from "./github";
import { header } from "./header";
import { hmac } from "./hmac";
import type { Sender } from "./sender";
import { slack } from "./slack";
import { standard } from "./standard";
import { stripe } from "./stripe";
import { token } from "./token";

/** One that is made from the trigger's `signature` is a function. Compose sees to it that there is one. */
const senders: Record<WebhookSender, Sender | ((signature: Signature) => Sender)> = {
  token,
  github,
  stripe,
  standard,
  hmac,
  header,
  slack,
};

export function senderOf({ verify = specDefaults.verify, signature = { header: "" } }: WebhookTrigger): Sender {
  const sender = senders[verify];
  return typeof sender === "function" ? sender(signature) : sender;
}
