import { expect, test } from "vitest";
import { eventually } from "../support/client";
import { useGateway } from "../support/gateway";
import { complete, invoke } from "../support/specs";
import { startAlertmanager } from "./programs/alertmanager";
import { forThisTest } from "./support";

const gateway = useGateway();

test("an alert and its end each start a case, and a loop can read the open alerts", async () => {
  const mind = await gateway.newMind();
  const output = { status: "{{ trigger.body.status }}", name: "{{ trigger.body.alerts[0].labels.alertname }}" };
  const loop = await mind.activeLoop([complete(output)], { trigger: { webhook: {} } });
  const { api, connection } = await forThisTest(
    startAlertmanager(await mind.owner.call("get_webhook", { loop_id: loop.loop_id })),
  );
  const outputOfCase = async (count) => {
    const [newest] = await eventually("a case", () =>
      mind.cases(loop).then((cases) => cases.length === count && cases),
    );
    return (await mind.untilEnded(newest)).output;
  };

  const alert = { labels: { alertname: "DiskFull" }, startsAt: new Date(Date.now() - 60_000) };
  await api("POST", "/alerts", [alert]);
  expect(await outputOfCase(1)).toEqual({ status: "firing", name: "DiskFull" });

  await mind.owner.call("put_connection", { name: "alerts", ...connection });
  const read = invoke(
    "http.get",
    { connection: "alerts", path: "/alerts", query: { filter: ['alertname="DiskFull"'] } },
    { id: "open" },
  );
  const reader = await mind.activeLoop([read, complete("{{ steps.open.output.body.map(a, a.status.state) }}")]);
  expect((await mind.run(reader)).output).toEqual(["active"]);

  await api("POST", "/alerts", [{ ...alert, endsAt: new Date() }]);
  expect(await outputOfCase(2)).toEqual({ status: "resolved", name: "DiskFull" });
});
