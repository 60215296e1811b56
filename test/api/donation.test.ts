import { expect, test } from "vitest";
import { expectRefusal } from "../support/client";
import { useGateway } from "../support/gateway";
import { connectService } from "../support/service";

const gateway = useGateway();
const donorKey = { name: "Donor", kind: "agent", grants: ["read", "donate_actions"] };
const peek = { action_id: "peek", description: "Look", effect: "read_only", idempotent: true, dry_run: true };
const inForce = ({ confirmed, effect, idempotent, dry_run }) => [confirmed, effect, idempotent, dry_run];
const UNCONFIRMED = [false, "irreversible", false, false];

test("an agent's claims count once confirmed, and only while they stay the same", async () => {
  const mind = await gateway.newMind();
  const donor = await mind.withKey(donorKey);
  const donated = await donor.call("donate_action", peek);
  expect([inForce(donated), donated.claimed.effect, donated.source]).toEqual([UNCONFIRMED, "read_only", "pulled"]);
  expectRefusal(await donor.attempt("confirm_action", { action_id: "peek" }), 403, "missing_grant");

  const confirmed = await mind.owner.call("confirm_action", { action_id: "peek", effect: "reversible" });
  expect(inForce(confirmed)).toEqual([true, "reversible", true, true]);
  expect(await donor.call("donate_action", peek)).toEqual(confirmed);
  expect((await donor.call("donate_action", { ...peek, description: "Reworded" })).confirmed).toBe(true);
  const changed = await donor.call("donate_action", { ...peek, args_schema: { type: "object", required: ["id"] } });
  expect(inForce(changed)).toEqual(UNCONFIRMED);
  const stale = { action_id: "peek", revision: confirmed.revision };
  expectRefusal(await mind.owner.attempt("confirm_action", stale), 409, "stale_revision");
});

test("only its donor or an admin replaces an action, and nobody a built-in", async () => {
  const mind = await gateway.newMind();
  const [donor, other] = [await mind.withKey(donorKey), await mind.withKey(donorKey)];
  const { donor: first } = await donor.call("donate_action", peek);
  expectRefusal(await other.attempt("donate_action", peek), 403, "not_yours");
  expectRefusal(await other.attempt("delete_action", { action_id: "peek" }), 403, "not_yours");
  expect(await mind.owner.call("donate_action", peek)).toMatchObject({ confirmed: true, donor: first });
  expectRefusal(await mind.owner.attempt("donate_action", { action_id: "http.get" }), 409, "name_taken");

  await mind.owner.http("DELETE", `/v1/keys/${first.id}`);
  expect(inForce(await other.call("donate_action", peek))).toEqual(UNCONFIRMED);
  await other.call("delete_action", { action_id: "peek" });
  expectRefusal(await other.attempt("get_action", { action_id: "peek" }), 404, "not_found");
});

test("a bad donation is refused with every problem", async () => {
  const mind = await gateway.newMind();
  await connectService(mind);
  const bad = { action_id: "refund", args_schema: { type: "thing" }, connection: "shpo", path: "/../x" };
  const { errors } = expectRefusal(await mind.owner.attempt("donate_action", bad), 422, "invalid");
  expect(errors.map(({ path }) => path)).toEqual(["args_schema", "connection", "path"]);
  expect(errors[1].message).toContain('Did you mean "shop"?');
});

test("actions are listed newest first, in pages, by search, and apart for each Mind", async () => {
  const [mind, other] = [await gateway.newMind(), await gateway.newMind()];
  for (const action_id of ["constructor", "b", "c"])
    await mind.owner.call("donate_action", { action_id, description: `Does ${action_id}` });
  const ids = ({ items }) => items.map(({ action_id }) => action_id);
  const first = await mind.agent.call("list_actions", { limit: 2 });
  const second = await mind.agent.call("list_actions", { limit: 2, cursor: first.next_cursor });
  const third = await mind.agent.call("list_actions", { limit: 1, cursor: second.next_cursor });
  expect([first, second, third].flatMap(ids)).toEqual(["c", "b", "constructor", "http.get", "http.send"]);
  expect(ids(await mind.agent.call("list_actions", { search: "DOES constr" }))).toEqual(["constructor"]);
  expect(await other.agent.list("list_actions", { source: "pulled" })).toEqual([]);
});

test("outside a loop, only free reads and dry runs are made", async () => {
  const mind = await gateway.newMind();
  const shop = await connectService(mind, ({ body }) => [body.args.status ?? 200, body], { api_key: "hush-hush" });
  await shop.donate("peek", "read_only", { args_schema: { properties: { status: { type: "integer" } } } });
  await shop.donate("paid", "read_only", { cost_usd: 0.01 });
  await shop.donate("refund", "irreversible");
  await shop.donate("tag", "reversible", { dry_run: true });
  const invoke = (action_id, more) => mind.agent.attempt("invoke_action", { action_id, ...more });
  for (const [action, more, status, code] of [
    ["refund", {}, 409, "needs_loop"],
    ["tag", {}, 409, "needs_loop"],
    ["refund", { dry_run: true }, 409, "dry_run_unsupported"],
    ["paid", {}, 409, "needs_loop"],
    ["http.get", { args: { connection: "shop" }, dry_run: true }, 409, "needs_loop"],
    ["memory.set", { args: { key: "k", value: 1 } }, 409, "needs_loop"],
    ["peek", { args: { status: "x" } }, 422, "invalid"],
    ["http.send", { args: { connection: "shop", path: "/../x" }, dry_run: true }, 422, "invalid"],
    ["absent", {}, 404, "not_found"],
  ]) {
    expectRefusal(await invoke(action, more), status, code);
  }
  const { body } = await invoke("http.send", {
    args: { connection: "shop", path: "/x", body: { n: 1 } },
    dry_run: true,
  });
  expect(body.output).toMatchObject({
    method: "POST",
    url: `${shop.url}/api/x`,
    headers: { authorization: "[masked]" },
    body: { n: 1 },
  });
  expect(shop.seen).toEqual([]);

  expect((await invoke("peek")).body.output).toEqual({ action_id: "peek", args: {}, dry_run: false });
  expect((await invoke("tag", { dry_run: true })).body.output.dry_run).toBe(true);
  expect(expectRefusal(await invoke("peek", { args: { status: 500 } }), 502, "action_failed").error.code).toBe(
    "http_error",
  );
});
