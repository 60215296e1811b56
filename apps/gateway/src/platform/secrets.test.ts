import { expect, test } from "vitest";
import { Secrets } from "./secrets";

test("a value opens under its own secret or a fallback, and under no other", () => {
  const sealed = new Secrets("old").seal("päss 🔑");
  const rotating = new Secrets("new", ["older", "old"]);
  expect(rotating.open(sealed)).toBe("päss 🔑");
  expect(rotating.isCurrent(sealed)).toBe(false);
  expect(new Secrets("new").open(rotating.seal(""))).toBe("");
  expect(() => new Secrets("new").open(sealed)).toThrow(/another LOOPGATE_SECRET/);
});

test("the same text is never sealed alike, and a changed or cut value does not open", () => {
  const secrets = new Secrets("one");
  const sealed = secrets.seal("some text");
  expect(secrets.seal("some text")).not.toBe(sealed);
  expect(secrets.tryOpen(`${sealed}AAAA`)).toBeUndefined();
  for (let length = 0; length < sealed.length; length++)
    expect(secrets.tryOpen(sealed.slice(0, length))).toBeUndefined();
});
