import { signerOf } from "../../../catalog/connections/signed-post";
import { headerOf, isAmong, isRecent, type Sender } from "./sender";

export const standard: Sender = {
  wayOut:
    "Send webhook-id, a webhook-timestamp within five minutes of now, and webhook-signature made with the secret.",
  verifies(posted, secret, now) {
    const [id, seconds] = [headerOf(posted, "webhook-id"), headerOf(posted, "webhook-timestamp")];
    if (id === "" || !isRecent(seconds, now)) return false;
    // The library's own verify reads the machine's clock.
    const expected = signerOf(secret).sign(id, new Date(Number(seconds) * 1000), posted.bytes);
    return isAmong(headerOf(posted, "webhook-signature").split(" "), expected);
  },
  deliveryId: (posted) => headerOf(posted, "webhook-id"),
};
