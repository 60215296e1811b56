import { once } from "node:events";
import { expect } from "@playwright/test";
import PostalMime from "postal-mime";
import { SMTPServer } from "smtp-server";

/** A local mail server. `linkIn(address, subject)` waits for such a mail, and gives its first link. */
export async function startMailbox() {
  const mails = [];
  const server = new SMTPServer({
    disabledCommands: ["STARTTLS", "AUTH"],
    disableReverseLookup: true,
    closeTimeout: 1,
    async onData(stream, _session, done) {
      mails.push(await PostalMime.parse(Buffer.concat(await stream.toArray())));
      done();
    },
  });
  // A client that hangs up is an error to this server.
  server.on("error", () => undefined);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `smtp://127.0.0.1:${server.server.address().port}`,
    mails,
    async linkIn(address, subject) {
      const find = () => mails.find((mail) => mail.to[0].address === address && subject.test(mail.subject));
      await expect.poll(find, `a mail to ${address} about ${subject}`).toBeDefined();
      return /http\S+/.exec(find().text)[0];
    },
    stop: () => new Promise((resolve) => server.close(resolve)),
  };
}
