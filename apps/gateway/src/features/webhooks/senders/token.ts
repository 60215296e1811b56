import { headerOf, isAmong, type Sender } from "./sender";

export const token: Sender = {
  wayOut: "Send the webhook's secret as `Authorization: Bearer <secret>`.",
  verifies(posted, secret) {
    const given = /^bearer +(.+)$/i.exec(headerOf(posted, "authorization"))?.[1] ?? "";
    // Node reads a header's bytes as Latin-1.
    return isAmong([Buffer.from(given, "latin1").toString()], secret);
  },
  deliveryId: () => "",
};
