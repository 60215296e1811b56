import { expect, onTestFinished, test, vi } from "vitest";
import { attemptCall, verdict } from "../support/calls";
import { useGateway } from "../support/gateway";
import { startService } from "../support/service";
import { startMailServer } from "../support/smtp";

const gateway = useGateway({ LOOPGATE_PUBLIC_URL: "https://loops.example.com" });
const refusal = (responseCode) => Object.assign(new Error("Not this one"), { responseCode });

async function notifierOver(connection) {
  const mind = await gateway.newMind();
  await mind.owner.call("put_connection", { name: "team", ...connection });
  return (args, timeoutMs) =>
    attemptCall(
      gateway,
      mind,
      { kind: "action", action: "notify.send", args: { connection: "team", text: "Hello", ...args } },
      timeoutMs,
    );
}

test("text stays text in Slack, and the webhook's path stays secret", async () => {
  const slack = await startService(({ url }, _response, count) => (count === 1 ? [200, "ok"] : [404, `no ${url}`]));
  const notify = await notifierOver({ kind: "slack", base_url: `${slack.url}/services/T1/hush` });
  expect(await notify({ subject: "Alert", text: "<!channel> & co" })).toEqual({
    kind: "succeeded",
    output: { sent: true },
  });
  expect(slack.seen[0]).toMatchObject({
    url: "/services/T1/hush",
    body: { text: "Alert\n&lt;!channel&gt; &amp; co", mrkdwn: false },
  });
  expect((await notify({})).error.message).toBe('"team" answered 404: "no [masked]"');
});

test("Markdown reaches Slack as its own markup, and mail as HTML with a text part", async () => {
  const [slack, mail] = [await startService(), await startMailServer()];
  const message = { to: "ops@example.com", subject: "Due", text: "**Ten** late", format: "markdown" };
  await (await notifierOver({ kind: "slack", base_url: slack.url }))(message);
  await (await notifierOver({ kind: "smtp", base_url: mail.url }))(message);
  expect(slack.seen[0].body).toMatchObject({ text: "*Due*\n*Ten* late", mrkdwn: true });
  expect(mail.mails[0].raw).toMatch(/text\/plain.*\nTen late.*text\/html.*<strong>Ten<\/strong>/s);
});

test("with a token, Slack's Web API is used, and its refusal under 200 is a failure", async () => {
  const slack = await startService(({ body }) => [
    200,
    body.channel === "#ops" ? { ok: true } : { ok: false, error: "channel_not_found" },
  ]);
  const notify = await notifierOver({ kind: "slack", base_url: `${slack.url}/api`, api_key: "xoxb-token" });
  expect([verdict(await notify({ to: "#ops" })), slack.seen[0].url]).toEqual(["succeeded", "/api/chat.postMessage"]);
  expect((await notify({ to: "#gone" })).error.message).toContain("channel_not_found");
  expect(verdict(await notify({}))).toBe("failed invalid_args");
});

test.each([
  [429, { ok: false, error: "ratelimited" }, { kind: "not_sent", retryAfterMs: 7000 }],
  [429, "rate_limited", { kind: "not_sent", retryAfterMs: 7000 }],
  [200, { ok: false, error: "service_unavailable" }, { kind: "not_sent" }],
  [200, { ok: false, error: "internal_error" }, { kind: "unknown" }],
  [200, { ok: false, error: "fatal_error" }, { kind: "unknown" }],
  [500, "rollup_error", { kind: "unknown" }],
])("Slack's %i with %j is %j", async (status, body, expected) => {
  const slack = await startService(() => [status, body, { "retry-after": "7" }]);
  const notify = await notifierOver({
    kind: "slack",
    base_url: slack.url,
    api_key: status === 200 ? "xoxb-token" : null,
  });
  expect(await notify({ to: "#ops" })).toMatchObject(expected);
});

test("a password goes to another machine without STARTTLS only if the connection says so, which is warned of", async () => {
  const logins = [];
  const onAuth = ({ username }, { hostNameAppearsAs }, done) =>
    done(null, { user: logins.push([username, hostNameAppearsAs]) });
  const { url } = await startMailServer({ onAuth });
  // The server is on this machine, but the gateway is told otherwise.
  const { outbound } = gateway.services();
  const openSocket = outbound.openSocket.bind(outbound);
  const elsewhere = (...args) => Object.defineProperty(openSocket(...args), "remoteAddress", { value: "192.0.2.7" });
  onTestFinished(vi.spyOn(outbound, "openSocket").mockImplementation(elsewhere).mockRestore);
  const { owner } = await gateway.newMind();
  const put = (more) =>
    owner.call("put_connection", {
      name: "mail",
      kind: "smtp",
      base_url: url,
      username: "loops",
      password: "hush",
      ...more,
    });
  const tested = () => owner.call("test_connection", { name: "mail" });

  expect(await put()).toMatchObject({ allow_plain_login: false, warnings: [] });
  expect(await tested()).toMatchObject({ ok: false, detail: expect.stringMatching(/STARTTLS.*allow_plain_login/) });
  expect(logins).toEqual([]);
  await put({ allow_plain_login: true });
  expect(await put()).toMatchObject({ allow_plain_login: true, warnings: [expect.stringContaining("unencrypted")] });
  expect([(await tested()).ok, logins]).toEqual([true, [["loops", "loops.example.com"]]]);
  expect(await put({ base_url: "smtp://mail.example.com" })).toMatchObject({ allow_plain_login: false });
});

test("an email is sent with the login, and no text becomes a header or a recipient", async () => {
  const onAuth = ({ username, password }, _session, done) =>
    done(password === "p@ss" ? null : refusal(535), { user: username });
  const { port, mails } = await startMailServer({ onAuth });
  const notify = await notifierOver({
    kind: "smtp",
    base_url: `smtp://loops:p%40ss@127.0.0.1:${port}`,
    from: "Loops <loops@example.com>",
  });
  const { output } = await notify({
    to: "ops@example.com",
    subject: "Hi\r\nBcc: extra@example.com",
    text: "a\r\n.\r\nb",
  });
  expect(output).toEqual({ sent: true, accepted: ["ops@example.com"], rejected: [] });
  expect(mails).toMatchObject([{ user: "loops", from: "loops@example.com", to: ["ops@example.com"] }]);
  expect(mails[0].raw).toContain("Subject: Hi Bcc: extra@example.com\r\n");
  expect(mails[0].raw).toContain("\r\n\r\na\r\n.\r\nb");
  for (const to of ["ops@example.com\r\nRCPT TO:<extra@example.com>", "nobody", []]) {
    expect(verdict(await notify({ to }))).toBe("failed invalid_args");
  }
  expect(mails).toHaveLength(1);
});

test("an email is in doubt only once the message itself has left", async () => {
  const { url } = await startMailServer({
    onRcptTo({ address }, _session, done) {
      const code = Number.parseInt(address, 10);
      if (!address.startsWith("slow")) done(code ? refusal(code) : null);
    },
    onData: (stream) => stream.resume(),
  });
  const notify = await notifierOver({ kind: "smtp", base_url: url });
  const to = async (name, timeoutMs) => verdict(await notify({ to: `${name}@example.com` }, timeoutMs));
  expect(await Promise.all([to(550), to(451), to("slow", 2000), to("silent", 2000)])).toEqual([
    "failed smtp_error",
    "not_sent smtp_error",
    "not_sent timeout",
    "unknown timeout",
  ]);
});

test.each(["smtp", "smtps"])("%s: nothing is sent to a server whose certificate does not verify", async (scheme) => {
  const { port, mails } = await startMailServer({ secure: scheme === "smtps", disabledCommands: [] });
  const notify = await notifierOver({ kind: "smtp", base_url: `${scheme}://127.0.0.1:${port}` });
  const { kind, error } = await notify({ to: "ops@example.com" });
  expect([kind, error.message, mails]).toEqual(["not_sent", expect.stringContaining("certificate"), []]);
});
