import { expect, test } from "vitest";
import { withWorkspaceLists } from "../../scripts/lib/manifests";

test("the root publishes just what the workspaces load, and keeps its own tools", () => {
  const root = { name: "root", dependencies: { dropped: "^1" }, devDependencies: { tsx: "^4", react: "^18" } };
  const gateway = { name: "gateway", dependencies: { zod: "^4", "@loopgate/spec": "workspace:*" } };
  const portal = { name: "portal", devDependencies: { react: "^19", zod: "^4" } };
  expect(withWorkspaceLists(root, [gateway, portal])).toEqual({
    name: "root",
    dependencies: { zod: "^4" },
    devDependencies: { react: "^19", tsx: "^4" },
  });
});

test("two ranges of one package are refused", () => {
  const workspaces = [
    { name: "gateway", dependencies: { zod: "^4" } },
    { name: "portal", devDependencies: { zod: "^3" } },
  ];
  expect(() => withWorkspaceLists({ name: "root" }, workspaces)).toThrow("portal wants zod ^3");
});
