import { execFile } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { commandFor } from "../support/command";
import { useGateway } from "../support/gateway";
import { BUILT, checkout } from "../support/process";
import { startGitea } from "./programs/gitea";
import { fromDebian } from "./programs/program";
import { forThisTest } from "./support";

const gateway = useGateway();

test("the workflow in the docs comments the plan on a pull request, and applies the folder", async () => {
  const { api, connection } = await forThisTest(startGitea());
  await fromDebian("jq");
  const mind = await gateway.newMind();
  const { folder, env, write } = commandFor(mind.agent);
  const [, workflow] = /```yaml\n(.*?)```/s.exec(readFileSync(path.join(checkout, "docs/repository.md"), "utf8"));
  const runStep = (name, more) => {
    const { run } = parse(workflow).jobs.loops.steps.find((step) => step.name === name);
    const script = `loopgate() { ${BUILT.map((part) => `"${part}"`).join(" ")} "$@"; }\n${run}`;
    return promisify(execFile)("bash", ["-e", "-c", script], {
      cwd: folder,
      env: { PATH: process.env.PATH, HOME: folder, ...env, ...more },
    });
  };
  const loop = (limit) => `name: "@acme <!-- sign-off"
spec:
  purpose: Ask first.
  trigger: { manual: true }
  budget: { max_open_cases: ${limit} }
  nodes: [{ node: wait_human, question: Go on? }]`;
  mkdirSync(path.join(folder, "loops"));
  write("loops/sign-off.yaml", loop(1));
  await runStep("Apply");
  await mind.owner.act("loop_approve", (await mind.owner.list("list_loops"))[0].loop_id);

  await api("POST", "/user/repos", { name: "loops", auto_init: true, default_branch: "main" });
  write("loops/sign-off.yaml", loop(5));
  await api("POST", "/repos/acme/loops/contents/loops/sign-off.yaml", { content: btoa(loop(5)), new_branch: "wider" });
  const { number } = await api("POST", "/repos/acme/loops/pulls", { title: "Wider", head: "wider", base: "main" });
  const comments = `/repos/acme/loops/issues/${number}/comments`;
  await runStep("Comment the plan", { COMMENTS: connection.base_url + comments, TOKEN: connection.api_key });
  const [{ body }] = await api("GET", comments);
  expect(body).toMatch(/` @acme <!-- sign-off `: changed, to be version 2, and it \*\*widens\*\*.*Widens budget/s);

  await runStep("Apply");
  expect((await mind.owner.list("list_loops")).map(({ status }) => status)).toEqual(["proposed", "approved"]);
});
