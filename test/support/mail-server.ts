import { once } from "node:events";
import { SMTPServer } from "smtp-server";

// This file imports no test runner, so that Playwright can use it too.

/** A local mail server that keeps what it is sent. `options` are smtp-server's. */
export async function openMailServer(options = {}) {
  const mails = [];
  const server = new SMTPServer({
    authOptional: true,
    allowInsecureAuth: true,
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    closeTimeout: 1,
    async onData(stream, { envelope, user }, done) {
      // A sender that hangs up in mid-message has delivered nothing.
      const chunks = await stream.toArray().catch(() => undefined);
      if (!chunks) return;
      const raw = Buffer.concat(chunks).toString();
      mails.push({ user, from: envelope.mailFrom.address, to: envelope.rcptTo.map(({ address }) => address), raw });
      done();
    },
    ...options,
  });
  // A client that hangs up is an error to this server.
  server.on("error", () => undefined);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.server.address();
  return { url: `smtp://127.0.0.1:${port}`, port, mails, stop: () => new Promise((resolve) => server.close(resolve)) };
}
