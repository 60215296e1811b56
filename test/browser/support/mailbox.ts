import { expect } from "@playwright/test";
import PostalMime from "postal-mime";
import { openMailServer } from "../../support/mail-server";

/** A local mail server. `linkIn(address, subject)` waits for such a mail, and gives its first link. */
export async function startMailbox() {
  const server = await openMailServer();
  return {
    ...server,
    async linkIn(address, subject) {
      const find = async () => {
        const sent = server.mails.filter(({ to }) => to.includes(address));
        return (await Promise.all(sent.map(({ raw }) => PostalMime.parse(raw)))).find((mail) =>
          subject.test(mail.subject),
        );
      };
      await expect.poll(find, `a mail to ${address} about ${subject}`).toBeDefined();
      return /http\S+/.exec((await find()).text)[0];
    },
  };
}
