import { signerOf } from "../../../catalog/connections/signed-post";
import { headerOf, isAmong, isRecent, type Posted, type Sender } from "./sender";

/** Svix, which sends for many services, has its own names for the same headers. */
function partOf(posted: Posted, part: string): string {
  return headerOf(posted, `webhook-${part}`) || headerOf(posted, `svix-${part}`);
}

export const standard: Sender = {
  wayOut:
    "Send webhook-id, a webhook-timestamp within five minutes of now, and webhook-signature made with the secret.",
  verifies(posted, secret, now) {
    const [id, seconds] = [partOf(posted, "id"), partOf(posted, "timestamp")];
    if (id === "" || !isRecent(seconds, now)) return false;
    // The library's own verify reads the machine's clock.
    const expected = signerOf(secret).sign(id, new Date(Number(seconds) * 1000), posted.bytes);
    return isAmong(partOf(posted, "signature").split(" "), expected);
  },
  deliveryId: (posted) => partOf(posted, "id"),
};
