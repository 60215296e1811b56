import { expect, test } from "vitest";
import { eventually } from "../support/client";
import { useGateway } from "../support/gateway";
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
