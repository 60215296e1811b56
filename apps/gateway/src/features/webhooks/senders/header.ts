import type { Signature } from "@loopgate/spec";
import { isAmong, type Sender, textOfHeader } from "./sender";

export function header({ header: name, prefix = "" }: Signature): Sender {
  return {
    wayOut: `Send the webhook's secret in ${name}.`,
    verifies: (posted, secret) => isAmong([textOfHeader(posted, name.toLowerCase())], prefix + secret),
    deliveryId: () => "",
  };
}
