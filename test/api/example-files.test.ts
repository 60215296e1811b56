import { readdirSync, readFileSync } from "node:fs";
import { checkMandate, checkSpec, readSpecText } from "@loopgate/spec";
import { expect, test } from "vitest";

const folder = new URL("../../examples/", import.meta.url);

// Some run only in test:services, so this keeps them sound in between.
test.each(readdirSync(folder).filter((file) => file.endsWith(".yaml")))("%s is sound in itself", (file) => {
  const { spec, suggested_mandate = {} } = readSpecText(readFileSync(new URL(file, folder), "utf8"));
  expect([...checkSpec(spec).errors, ...checkMandate(suggested_mandate).errors]).toEqual([]);
});
