import PostalMime from "postal-mime";
import { eventually } from "./client";
import { startMailServer } from "./smtp";

/** A local mail server, set up to carry the Mind's email. `options` are smtp-server's. */
export async function connectMailbox({ owner }, options = {}) {
  const server = await startMailServer(options);
  await owner.call("put_connection", { name: "mail", kind: "smtp", base_url: server.url, from: "gate@example.com" });
  await owner.call("put_notification_channels", { ...(await owner.call("get_notification_channels")), email: "mail" });

  /** What one address has been sent, oldest first. */
  const mailsTo = (address) => Promise.all(server.mails.filter(({ to }) => to.includes(address)).map(readMail));
  return {
    ...server,
    mailsTo,
    subjectsTo: async (address) => (await mailsTo(address)).map(({ subject }) => subject),
    untilMail: (address, subject = /./) =>
      eventually(`a mail to ${address}`, async () =>
        (await mailsTo(address)).find((mail) => subject.test(mail.subject)),
      ),
  };
}

async function readMail({ raw }) {
  const { subject, text, html, messageId } = await PostalMime.parse(raw);
  const links = Array.from(html.matchAll(/href="([^"]*)"/g), ([, link]) => link.replaceAll("&#38;", "&"));
  return { subject, text, html, messageId, links };
}
