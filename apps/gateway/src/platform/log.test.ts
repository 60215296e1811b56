import { expect, test } from "vitest";
import { createLog } from "./log";

test("a line is JSON, and holds no secret setting, credential or row", () => {
  const lines = [];
  const settings = {
    secret: 'SECRET "with" quotes',
    fallbackSecrets: ["SECRET-from-before"],
    adminKey: "SECRET-admin-key",
  };
  const log = createLog({ ...settings, logLevel: "info", role: "api" }, { write: (line) => lines.push(line) });
  const err = Object.assign(new Error("Cannot reach postgresql://loopgate:SECRET@x@db:5432/loopgate"), {
    code: "08006",
    detail: "Failing row contains (SECRET)",
  });

  log.error({ err, request: { headers: { "x-key": "SECRET" } }, api_key: "SECRET" }, "failed");
  log.info(`${settings.secret} ${settings.fallbackSecrets} ${settings.adminKey}`);

  expect(lines.join("")).not.toContain("SECRET");
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    {
      level: "error",
      role: "api",
      err: { code: "08006", message: "Cannot reach postgresql://[hidden]@db:5432/loopgate" },
    },
    { level: "info", msg: "[hidden] [hidden] [hidden]" },
  ]);
});
