import { isAmong, type Sender, textOfHeader } from "./sender";

export const token: Sender = {
  wayOut: "Send the webhook's secret as `Authorization: Bearer <secret>`.",
  verifies(posted, secret) {
    const given = /^bearer +(.+)$/is.exec(textOfHeader(posted, "authorization"))?.[1] ?? "";
    return isAmong([given], secret);
  },
  deliveryId: () => "",
};
