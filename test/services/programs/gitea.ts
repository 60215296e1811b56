import { freePort } from "../../support/ports";
import { fromConda, fromDebian, jsonApi, workplace } from "./program";

/** Gitea with one admin, `acme`, whose webhooks may go to this machine. */
export async function startGitea() {
  await fromDebian("git");
  const [file, port] = [fromConda("gitea"), await freePort()];
  const place = workplace((folder) => ({
    "app.ini": `WORK_PATH = ${folder}
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://127.0.0.1:${port}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
[security]
INSTALL_LOCK = true
[webhook]
ALLOWED_HOST_LIST = loopback
[cron.update_checker]
ENABLED = false
`,
  }));
  const own = ["--work-path", place.folder, "--config", `${place.folder}/app.ini`];
  place.run(file, [...own, "migrate"]);
  const admin = ["--admin", "--username", "acme", "--email", "acme@example.com", "--random-password"];
  place.run(file, [...own, "admin", "user", "create", ...admin, "--must-change-password=false"]);
  const printed = place.run(file, [
    ...own,
    "admin",
    "user",
    "generate-access-token",
    "--username",
    "acme",
    "--scopes",
    "all",
    "--raw",
  ]);
  const token = printed.trim().split("\n").at(-1);
  const { stop } = await place.serve(file, [...own, "web"], port);
  const base_url = `http://127.0.0.1:${port}/api/v1`;
  return {
    /** The fields of `put_connection`. */
    connection: { kind: "http", base_url, api_key: token },
    api: jsonApi(base_url, { authorization: `Bearer ${token}` }),
    stop,
  };
}
