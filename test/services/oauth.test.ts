import { request } from "@playwright/test";
import { expect, onTestFinished, test } from "vitest";
import { useGateway } from "../support/gateway";
import { startGitea } from "./programs/gitea";

const gateway = useGateway();

/** Signs in to Gitea and presses Authorize. Gives the query that it sends the browser back with. */
async function consent(consentUrl, user_name, password) {
  const browser = await request.newContext({ baseURL: consentUrl, maxRedirects: 0 });
  onTestFinished(() => browser.dispose());
  async function submit(page, action, fields) {
    const html = await (await browser.get(page)).text();
    const hidden = Array.from(html.matchAll(/type="hidden" name="(\w+)" value="([^"]*)"/g), (found) => found.slice(1));
    return browser.post(action, { form: { ...Object.fromEntries(hidden), ...fields } });
  }
  await submit("/user/login", "/user/login", { user_name, password });
  const granted = await submit(consentUrl, "/login/oauth/grant", { granted: "true" });
  return new URL(granted.headers().location).search;
}

test("Gitea as an OAuth provider: a person consents, and the token is renewed when it lapses", async () => {
  const gitea = await startGitea();
  onTestFinished(gitea.stop);
  const { base_url } = gitea.connection;
  const [username, password] = ["reader", "a long enough password"];
  await gitea.api("POST", "/admin/users", {
    username,
    password,
    email: "reader@example.com",
    must_change_password: false,
  });
  const { client_id, client_secret } = await gitea.api("POST", "/user/applications/oauth2", {
    name: "Loopgate",
    confidential_client: true,
    redirect_uris: [`${gateway.url}/settings/connections/callback`],
  });
  const [authorize_url, token_url] = ["authorize", "access_token"].map(
    (end) => new URL(`/login/oauth/${end}`, base_url).href,
  );
  const oauth = { grant: "authorization_code", authorize_url, token_url, client_id, client_secret };
  const { owner } = await gateway.newMind();
  await owner.call("put_connection", { name: "gitea", kind: "http", base_url, oauth, direct_reads: true });
  const { consent_url } = await owner.call("start_connecting", { name: "gitea" });
  await owner.call("finish_connecting", { query: await consent(consent_url, username, password) });

  for (const serial of [0, 1, 2]) {
    const { output } = await owner.call("invoke_action", {
      action_id: "http.get",
      args: { connection: "gitea", path: "/user" },
    });
    expect([output.body.login, await gateway.services().db.oAuthGrant.findFirst()]).toMatchObject([
      username,
      { serial },
    ]);
    await gateway.travel("1h");
  }
});
