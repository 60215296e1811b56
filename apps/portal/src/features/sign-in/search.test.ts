import { expect, test } from "vitest";
import { localPath } from "./search";

test.each(["/", "/cards/1", "/loops?search=a%20b#top"])("%s may follow a sign-in", (path) => {
  expect(localPath(path)).toBe(path);
});

test.each(["https://example.com", "//example.com", "/\\example.com", "/\t/example.com", "/sign-in", "", 7])(
  "%j may not follow a sign-in",
  (path) => {
    expect(localPath(path)).toBeUndefined();
  },
);
