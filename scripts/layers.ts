// Checks the gateway's imports: none goes up a layer or from one feature to another, and no folders form a circle.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path/posix";
import { importFaults } from "./lib/import-faults";

const ROOT = "apps/gateway/src";
const RELATIVE_IMPORT = /(?:from |import ?\(?)"(\.\.?\/[^"]+)"/g;

const imports = readdirSync(ROOT, { recursive: true, encoding: "utf8" })
  .filter((file) => /\/.+(?<!\.test)\.ts$/.test(file) && !file.includes("/generated/"))
  .flatMap((from) =>
    Array.from(readFileSync(path.join(ROOT, from), "utf8").matchAll(RELATIVE_IMPORT), ([, target = ""]) => ({
      from,
      to: path.join(path.dirname(from), target),
    })),
  )
  .filter(({ to }) => !to.startsWith("..") && !to.includes("/generated/"));

const faults = importFaults(imports);
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
