import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { eventually } from "../support/client";
import { useGateway } from "../support/gateway";
import { CHECK, FIX, failingRepository } from "../support/repository";
import { allow, complete, invoke } from "../support/specs";
import { startGitea } from "./programs/gitea";
import { forThisTest } from "./support";

const gateway = useGateway();

test("a new issue's signed webhook starts a case, which reads the issue and comments on it", async () => {
  const { api, connection } = await forThisTest(startGitea());
  const mind = await gateway.newMind();
  await mind.owner.call("put_connection", { name: "git", ...connection });
  const path = "/repos/acme/site/issues/{{ trigger.body.issue.number }}";
  const body = { body: "Seen: {{ steps.issue.output.body.title }}" };
  const nodes = [
    invoke("http.get", { connection: "git", path }, { id: "issue" }),
    invoke("http.send", { connection: "git", path: `${path}/comments`, body }),
    complete(),
  ];
  const trigger = { webhook: { verify: "github", filter: "{{ trigger.body.action == 'opened' }}" } };
  const loop = await mind.activeLoop(nodes, { trigger, ...allow("irreversible") });
  const webhook = () => mind.owner.call("get_webhook", { loop_id: loop.loop_id });
  const { url, secret } = await webhook();

  await api("POST", "/user/repos", { name: "site" });
  // Of a form, Gitea signs one field and not the body, so the second hook is refused.
  for (const content_type of ["json", "form"]) {
    const config = { url, secret, content_type };
    await api("POST", "/repos/acme/site/hooks", { type: "gitea", active: true, events: ["issues"], config });
  }
  await api("POST", "/repos/acme/site/issues", { title: "Größe & <b>😀</b>" });

  const started = await eventually("a case", async () => (await mind.cases(loop))[0]);
  expect((await mind.untilEnded(started)).status).toBe("completed");
  expect(await api("GET", "/repos/acme/site/issues/1/comments")).toMatchObject([{ body: "Seen: Größe & <b>😀</b>" }]);
  const refusal = await eventually("a refusal", async () => (await webhook()).refused[0]);
  expect(refusal).toMatchObject({ code: "unauthenticated", detail: expect.stringContaining("X-Hub-Signature-256") });
});

test("the example turns an issue into a goal for a runner, and its proven branch into a pull request", async () => {
  const { api, connection } = await forThisTest(startGitea());
  const mind = await gateway.newMind();
  const { owner } = mind;
  await owner.call("put_connection", { name: "gitea", ...connection });
  const example = readFileSync(new URL("../../examples/issue-to-pull-request.yaml", import.meta.url), "utf8");
  const { loop_id, suggested_mandate, warnings } = await mind.agent.call("loop_compose", parse(example));
  expect(warnings).toEqual([]);
  await owner.call("put_mandate", { loop_id, ...suggested_mandate });
  for (const action of ["loop_approve", "loop_activate"]) await owner.act(action, loop_id);

  const { clone_url } = await api("POST", "/user/repos", { name: "site", default_branch: "main" });
  const repo = failingRepository(
    await mind.withKey({ name: "Runner", kind: "agent", grants: ["operate_loops", "run_goals"] }),
  );
  const push = (ref) => repo.git("push", "--quiet", clone_url.replace("//", `//acme:${connection.api_key}@`), ref);
  writeFileSync(`${repo.folder}/package.json`, JSON.stringify({ scripts: { test: CHECK } }));
  repo.commit();
  push("HEAD:refs/heads/main");
  repo.start("serve", "--name", "laptop", "--allow-check", "npm test", ...repo.agent(FIX));
  const { url, secret } = await owner.call("get_webhook", { loop_id });
  const config = { url, secret, content_type: "json" };
  await api("POST", "/repos/acme/site/hooks", { type: "gitea", active: true, events: ["issues"], config });
  await api("POST", "/repos/acme/site/issues", { title: "Fix the sum", body: "It subtracts." });

  const card = await eventually("the card", async () => (await mind.openCards({ loop_id }))[0], 60_000);
  expect([card.question, repo.calls()[0].prompt]).toEqual([
    "Have you pushed loopgate/issue-1?",
    expect.stringContaining("It subtracts."),
  ]);
  push("loopgate/issue-1");
  await eventually(
    "Gitea to know the branch",
    async () => (await api("GET", "/repos/acme/site/branches")).length === 2,
  );
  await owner.answer(card, "approve");
  expect((await mind.untilEnded(card)).status).toBe("completed");
  const { proof, workspace } = await owner.call("get_goal", { goal: "issue-1" });
  expect([proof, await api("GET", "/repos/acme/site/pulls")]).toMatchObject([
    "proven",
    [{ title: "Fix the sum", head: { sha: workspace.commit } }],
  ]);
});
