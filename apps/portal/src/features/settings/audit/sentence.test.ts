import { expect, test } from "vitest";
import { deedOf } from "./sentence";

test.each([
  ["key.created", { kind: "agent", name: "{kind} $&" }, "made the agent key {kind} $&"],
  ["loop.approved", { name: "Refunds" }, "approved the loop Refunds"],
  ["model_role.changed", { role: "fast" }, "changed the model role fast"],
  ["case.started", { source: "manual" }, "started a case"],
  ["export.made_again", {}, "made again an export"],
])("%s reads as a sentence", (type, data, deed) => {
  expect(deedOf({ type, data })).toBe(deed);
});
