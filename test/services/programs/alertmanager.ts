import { stringify } from "yaml";
import { freePort } from "../../support/ports";
import { fromDebian, jsonApi, workplace } from "./program";

/** Alertmanager, which posts each alert and its end at once to a loop's webhook, as `get_webhook` gives it. */
export async function startAlertmanager({ url, secret }) {
  const [file, port] = [await fromDebian("prometheus-alertmanager"), await freePort()];
  const webhook = { url, send_resolved: true, http_config: { authorization: { credentials: secret } } };
  const settings = {
    route: { receiver: "loopgate", group_by: ["..."], group_wait: "0s", group_interval: "1s" },
    receivers: [{ name: "loopgate", webhook_configs: [webhook] }],
  };
  const place = workplace(() => ({ "config.yml": stringify(settings) }));
  const addresses = [`--web.listen-address=127.0.0.1:${port}`, "--cluster.listen-address="];
  const { stop } = await place.serve(file, ["--config.file=config.yml", "--storage.path=data", ...addresses], port);
  const base_url = `http://127.0.0.1:${port}/api/v2`;
  /** `connection` has the fields of `put_connection`. */
  return { connection: { kind: "http", base_url }, api: jsonApi(base_url), stop };
}
