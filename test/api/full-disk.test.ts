import { expect, test, vi } from "vitest";
import { expectRefusal } from "../support/client";
import { useGateway } from "../support/gateway";
import { complete } from "../support/specs";

const gateway = useGateway({ LOOPGATE_DATABASE_DISK_GB: "1" });

const query = (text) => gateway.services().pool.query(text);
const monitor = () => gateway.admin.call("get_monitor");

test("Monitor and the log warn of a disk that is filling, and only the first admin sees its size", async () => {
  const { settings, log } = gateway.services();
  const { disk, system } = await monitor();
  expect([disk, system.disk.total_bytes]).toEqual(["ok", 1e9]);

  const warned = vi.spyOn(log, "warn");
  settings.databaseDiskBytes = 1e9 - system.disk.free_bytes + 60e6;
  await gateway.travel("1m");
  expect(warned).toHaveBeenCalledWith(expect.anything(), "the database's disk is nearly full");
  expect(await (await gateway.newMind()).owner.call("get_monitor")).toMatchObject({ disk: "low", system: null });
  settings.databaseDiskBytes = 1e9;
});

test("a write that the disk refuses names the cause, reading goes on, and so does the work once there is room", async () => {
  const mind = await gateway.newMind();
  const loop = await mind.activeLoop([complete()]);
  const logged = vi.spyOn(gateway.services().log, "error").mockImplementation(() => undefined);
  await query(`CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$`);
  for (const table of ["cases", "people", "keys"]) {
    await query(`CREATE TRIGGER refuse BEFORE INSERT OR UPDATE ON ${table} FOR EACH ROW EXECUTE FUNCTION refuse()`);
  }
  // Long enough that a key's last use is due to be written.
  await gateway.travel("1h");

  const person = { email: "new@example.com", name: "New", role: "member" };
  for (const reply of [await mind.tryStart(loop), await mind.owner.attempt("add_person", person)]) {
    expect(expectRefusal(reply, 503, "unavailable").detail).toContain("disk is full");
  }
  expect(logged.mock.calls.map(([, message]) => message)).toEqual([expect.stringContaining("disk is full")]);
  expect((await monitor()).disk).toBe("full");

  await query("DROP FUNCTION refuse CASCADE");
  expect((await mind.run(loop)).status).toBe("completed");
  await gateway.travel("2m");
  expect((await monitor()).disk).toBe("ok");
});
