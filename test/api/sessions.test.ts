import { expect, test } from "vitest";
import { createSignInLink } from "../../apps/gateway/src/platform/access/sign-in-links";
import { client, expectRefusal } from "../support/client";
import { useGateway } from "../support/gateway";
import { connectMailbox } from "../support/mailbox";
import { sessionOf, signIn, signInByLink, tokenOf } from "../support/session";

const gateway = useGateway();
const password = "a phrase of some length";
const redeem = (link, url = gateway.url, headers = {}) =>
  client(url).http("POST", "/auth/link", { token: tokenOf(link) }, headers);
const tryPassword = (input, url = gateway.url) => client(url).http("POST", "/auth/password", { password, ...input });

async function signedInMember() {
  const mind = await gateway.newMind();
  const member = await mind.addPerson("member");
  return { mind, member, session: await signIn(mind, member.person_id) };
}

test("a link signs the first admin in once, and fetching it uses nothing up", async () => {
  const link = await createSignInLink(gateway.services());
  for (const method of ["GET", "HEAD"]) await fetch(link, { method });
  const replies = await Promise.all([redeem(link), redeem(link), redeem(link)]);
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 401, 401]);
  const reply = replies.find(({ status }) => status === 200);
  expect(reply.headers.get("set-cookie")).toMatch(/^loopgate_session=.*; HttpOnly; SameSite=Lax$/);
  expect((await sessionOf(gateway.url, reply).call("orient")).person.first_admin).toBe(true);
});

test("over https the cookie is Secure, and bound to the host", async () => {
  const peer = await gateway.addPeer({ LOOPGATE_PUBLIC_URL: "https://gate.example.com" });
  const reply = await redeem(await createSignInLink(peer.services), peer.url);
  expect(reply.headers.get("set-cookie")).toMatch(/^__Host-loopgate_session=.*; Secure/);
  await sessionOf(peer.url, reply).call("orient");
  await peer.stop();
});

test("an invitation lasts a week, and a fresh one voids it", async () => {
  const { owner } = await gateway.newMind();
  const { person_id, invite_url: voided } = await owner.call("add_person", { email: "clerk@example.com" });
  const { invite_url: fresh } = await owner.call("invite_person", { person_id });
  const { invite_url: late } = await owner.call("add_person", { email: "late@example.com" });
  expectRefusal(await redeem(voided), 401, "unauthenticated");
  await gateway.travel("6d");
  expect((await (await signInByLink(gateway.url, fresh)).call("orient")).person.person_id).toBe(person_id);
  gateway.clock.set(gateway.clock.now() + 2 * 86_400_000);
  expectRefusal(await redeem(late), 401, "unauthenticated");
});

test("another site can neither write in a session nor start or end one", async () => {
  const { session } = await signedInMember();
  const write = (headers) => session.attempt("create_key", { name: "Key", kind: "agent" }, headers);
  const link = await createSignInLink(gateway.services());
  const elsewhere = [
    { origin: "https://example.com" },
    { origin: "http://127.0.0.1:1" },
    { origin: "null" },
    { "sec-fetch-site": "cross-site" },
    { "sec-fetch-site": "same-site" },
  ];
  for (const headers of elsewhere) {
    expectRefusal(await write(headers), 403, "forbidden_origin");
    expectRefusal(await session.http("POST", "/auth/sign-out", undefined, headers), 403, "forbidden_origin");
    expectRefusal(await redeem(link, gateway.url, headers), 403, "forbidden_origin");
  }
  expect((await write({ origin: gateway.url })).status).toBe(201);
  expect((await write({ "sec-fetch-site": "same-origin" })).status).toBe(201);
});

test("sessions are listed, revoked and signed out of", async () => {
  const { mind, member, session } = await signedInMember();
  const second = await signIn(mind, member.person_id);
  const listed = await session.list("list_sessions");
  expect(listed).toMatchObject([{ current: false, method: "link" }, { current: true }]);
  const { session_id } = listed[0];
  const [viewer, stranger] = [await mind.addPerson("viewer"), await gateway.newMind()];
  expectRefusal(await viewer.attempt("revoke_session", { session_id }), 403, "not_yours");
  expectRefusal(await stranger.owner.attempt("revoke_session", { session_id }), 404, "not_found");
  expectRefusal(await stranger.owner.attempt("list_sessions", { person_id: member.person_id }), 404, "not_found");
  await mind.owner.call("revoke_session", { session_id });
  expectRefusal(await second.attempt("orient"), 401, "unauthenticated");
  await session.http("POST", "/auth/sign-out");
  expectRefusal(await session.attempt("orient"), 401, "unauthenticated");
  const events = await mind.owner.list("list_events", { type: "session" });
  expect(events.map(({ type }) => type).join(" ")).toBe(
    "session.ended session.revoked session.started session.started",
  );
});

test("a session ends after a week unused, and after 30 days regardless", async () => {
  const { mind, member, session: busy } = await signedInMember();
  const idle = await signIn(mind, member.person_id);
  const pass = (days) => gateway.clock.set(gateway.clock.now() + days * 86_400_000);
  for (let day = 0; day < 28; day += 4) {
    pass(4);
    await busy.call("orient");
    if (day === 4) expectRefusal(await idle.attempt("orient"), 401, "unauthenticated");
  }
  pass(3);
  expectRefusal(await busy.attempt("orient"), 401, "unauthenticated");
});

test("a password signs in, and a wrong one reads the same as an unknown email", async () => {
  const { mind, member, session } = await signedInMember();
  expectRefusal(await session.attempt("set_password", { password: "short" }), 422, "invalid");
  await session.call("set_password", { password });
  const reply = await tryPassword({ email: member.email.toUpperCase() });
  expect(reply.body).toMatchObject({ mind: { mind_id: mind.mind_id }, has_password: true });
  expect((await sessionOf(gateway.url, reply).call("orient")).person.email).toBe(member.email);
  const wrong = expectRefusal(await tryPassword({ email: member.email, password: "other" }), 401, "unauthenticated");
  for (const email of ["unknown@example.com", mind.email]) expect((await tryPassword({ email })).body).toEqual(wrong);
});

test("changing a password takes the old one or a fresh link, and ends the other sessions", async () => {
  const { mind, member, session } = await signedInMember();
  await session.call("set_password", { password });
  const other = sessionOf(gateway.url, await tryPassword({ email: member.email }));
  const changed = { password: "another phrase altogether" };
  expectRefusal(await other.attempt("set_password", changed), 422, "invalid");
  expectRefusal(await other.attempt("set_password", { ...changed, current_password: "wrong" }), 422, "invalid");
  await other.call("set_password", { ...changed, current_password: password });
  expectRefusal(await session.attempt("orient"), 401, "unauthenticated");
  await other.call("orient");
  await (await signIn(mind, member.person_id)).call("set_password", { password });
  expectRefusal(await other.attempt("orient"), 401, "unauthenticated");
});

test("an email in several Minds enters only those that its password opens", async () => {
  const minds = [];
  for (const own of [password, password, "somebody else's password"]) {
    const { mind_id, key } = await gateway.admin.call("create_mind", { name: "M", admin_email: "shared@example.com" });
    await client(gateway.url, key).call("set_password", { password: own });
    minds.push({ mind_id, name: "M" });
  }
  const enter = (mind) => tryPassword({ email: "shared@example.com", mind_id: mind?.mind_id });
  expect((await enter(minds[1])).body).toMatchObject({ mind: minds[1], other_minds: [minds[0]] });
  expect((await enter()).body.mind).toEqual(minds[1]);
  expectRefusal(await enter(minds[2]), 401, "unauthenticated");
});

test("wrong passwords are throttled across processes, for a while", async () => {
  const [{ member, session }, peer] = [await signedInMember(), await gateway.addPeer()];
  await session.call("set_password", { password });
  const urls = Array.from({ length: 14 }, (_, index) => (index % 2 ? peer.url : gateway.url));
  const replies = await Promise.all(urls.map((url) => tryPassword({ email: member.email, password: "wrong" }, url)));
  expect(replies.filter(({ status }) => status === 401)).toHaveLength(10);
  const refused = await tryPassword({ email: member.email });
  expectRefusal(refused, 429, "rate_limited");
  gateway.clock.set(gateway.clock.now() + refused.headers.get("retry-after") * 1000);
  expect((await tryPassword({ email: member.email })).status).toBe(200);
  await peer.stop();
});

test("a forgotten password is replaced through a mailed link, which ends the throttle", async () => {
  const { mind, member, session } = await signedInMember();
  await session.call("set_password", { password });
  await Promise.all(Array.from({ length: 10 }, () => tryPassword({ email: member.email, password: "wrong" })));
  expectRefusal(await tryPassword({ email: member.email }), 429, "rate_limited");

  const mailbox = await connectMailbox(mind);
  const ask = async (email) => (await client(gateway.url).http("POST", "/auth/forgot-password", { email })).body;
  expect(await ask("nobody@example.com")).toEqual(await ask(member.email));
  const [link] = (await mailbox.untilMail(member.email, /new password/)).links;
  await (await signInByLink(gateway.url, link)).call("set_password", { password: "another phrase altogether" });
  expect((await tryPassword({ email: member.email, password: "another phrase altogether" })).status).toBe(200);
});
