import { expect, test } from "vitest";
import { MOST_ACTION_BYTES, requireRoomForActions } from "./mind-catalog";

const add = (actionBytes, action_id, bytes) => () =>
  requireRoomForActions({ actionBytes, actions: new Map([["old", { bytes: 100 }]]) }, [{ action_id, bytes }]);

test("a Mind's actions may fill their room, and one that is over it can still replace what it has", () => {
  expect(add(MOST_ACTION_BYTES - 10, "new", 10)).not.toThrow();
  expect(add(MOST_ACTION_BYTES - 10, "new", 11)).toThrow("64 MiB");
  expect(add(MOST_ACTION_BYTES * 2, "old", 100)).not.toThrow();
  expect(add(MOST_ACTION_BYTES * 2, "old", 101)).toThrow("64 MiB");
});
