import { spawn } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { Redis } from "ioredis";
import { endWithThisProcess } from "../../scripts/lib/leftovers";
import { ensureRedis } from "../../scripts/lib/test-programs";
import { freePort } from "./ports";

/** A real Redis of one's own, which keeps nothing on disk. After `stop`, `start` brings it back empty on its port. */
export async function startRedis() {
  const program = await ensureRedis();
  const port = String(await freePort());
  const url = `redis://127.0.0.1:${port}`;
  let server: ReturnType<typeof spawn>;

  const redis = {
    url,
    async start() {
      server = spawn(program, ["--bind", "127.0.0.1", "--port", port, "--save", ""], { cwd: tmpdir() });
      endWithThisProcess(server);
      let output = "";
      await new Promise((resolve, reject) => {
        server.once("exit", () => reject(new Error(`Redis did not start:\n${output}`)));
        server.stdout.on("data", (chunk) => {
          output += chunk;
          if (output.includes("Ready to accept connections")) resolve(undefined);
        });
      });
    },
    async stop() {
      if (server.kill("SIGKILL")) await once(server, "exit");
    },
    signal: (signal) => server.kill(signal),
    async command(...words) {
      const connection = new Redis(url);
      return connection.call(...words).finally(() => connection.disconnect());
    },
  };
  await redis.start();
  return redis;
}
