import { expect, inject, test } from "vitest";
import { useGateway } from "../support/gateway";
import { allow, complete, invoke } from "../support/specs";
import { startMailpit } from "./programs/mailpit";
import { forThisTest } from "./support";

const gateway = useGateway({ LOOPGATE_PUBLIC_URL: "https://loops.example.com" });

test("a loop's mail arrives over STARTTLS, from a gateway that gives its own name", async () => {
  const server = await forThisTest(startMailpit(inject("certificate")));
  const mind = await gateway.newMind();
  const tested = async (more) => {
    await mind.owner.call("put_connection", { name: "mail", ...server.connection, ...more });
    return mind.owner.call("test_connection", { name: "mail" });
  };
  expect(await tested({ password: "not-this" })).toMatchObject({ ok: false, detail: expect.stringContaining("535") });
  expect(await tested({})).toMatchObject({ ok: true });

  const message = { connection: "mail", to: "ops@example.com", subject: "Größe ✓", text: "One\n.\nTwo 😀" };
  const loop = await mind.activeLoop([invoke("notify.send", message), complete()], allow("irreversible"));
  expect((await mind.run(loop)).status).toBe("completed");
  const [mail, ...others] = await server.mails();
  expect([mail.Subject, mail.Text.trim(), mail.Username, others]).toEqual([
    "Größe ✓",
    "One\r\n.\r\nTwo 😀",
    "loops",
    [],
  ]);
  expect(mail.headers.Received[0]).toMatch(/^from loops\.example\.com /);
});
