import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import net from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { eventually } from "../support/client";
import { checkout } from "../support/process";

const RUN = `
  const { postgresPid, startGatewayProcess } = await import("./test/support/process.ts");
  const { startPostgres } = await import("./scripts/lib/scratch-postgres.ts");
  const { startRedis } = await import("./test/support/redis.ts");
  const servers = await Promise.all([startGatewayProcess(), startPostgres(), startRedis()]);
  const folder = servers[0].env.LOOPGATE_DATA_DIR;
  servers[0].kill("SIGSTOP");
  console.log(JSON.stringify({ urls: servers.map(({ url }) => url), folder, pid: postgresPid(folder) }));`;

function listens(url) {
  const socket = net.connect(Number(new URL(url).port), "127.0.0.1");
  return once(socket, "connect")
    .then(Boolean, () => false)
    .finally(() => socket.destroy());
}

function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

test("a run that is killed leaves no Postgres, Redis or gateway, not even a frozen one", async () => {
  const options = { cwd: checkout, stdio: ["ignore", "pipe", "inherit"] };
  const run = spawn(process.execPath, ["--import", "tsx", "--input-type=module", "-e", RUN], options);
  onTestFinished(() => void run.kill("SIGKILL"));
  const { urls, folder, pid } = JSON.parse(await once(run.stdout, "data"));
  const running = async () => [...(await Promise.all(urls.map(listens))), isAlive(pid), existsSync(folder)];
  expect(await running()).not.toContain(false);

  run.kill("SIGKILL");
  await eventually("all of it to be gone", async () => !(await running()).includes(true));
});
