import { once } from "node:events";
import http from "node:http";
import { allow, complete, draft, invoke } from "../support/specs";
import { cpuSeconds, median, peakResidentMb, timed } from "./measure";

const RUNS = 7;
const PAGE = 50;

const rowsOf = (count, row) => Array.from({ length: count }, (_, n) => row(n));
const files = {
  csv: (count) => `id;customer;amount\n${rowsOf(count, (n) => `${n};Customer ${n % 40};${n % 97}.5`).join("\n")}`,
  xml: (count) => `<rows>${rowsOf(count, (n) => `<row id="${n}"><amount>${n}</amount></row>`).join("")}</rows>`,
  feed: (count) => {
    const item = (n) => `<item><guid>${n}</guid><title>Item ${n}</title><pubDate>3 Mar 2026 09:00 GMT</pubDate></item>`;
    return `<rss><channel><title>News</title>${rowsOf(count, item).join("")}</channel></rss>`;
  },
};

const read = (path, more) =>
  invoke("http.get", { connection: "service", path: `${path}/{{ inputs.size }}`, ...more }, { id: "read" });
const compute = (id, value) => ({ node: "compute", id, value: `{{ ${value} }}` });
const eachOf = (items, node) => ({
  node: "for_each",
  id: "all",
  items: `{{ ${items} }}`,
  max_items: 10_000,
  concurrency: 8,
  nodes: [node],
});

/** Each with its everyday size. A case gives the number of items that it went through. */
const jobs = {
  "Pages of issues, each then changed": [
    300,
    read("/issues", { pages: { number: "page", max: 200 } }),
    eachOf(
      "steps.read.output.items",
      invoke("http.send", { connection: "service", path: "/labels/{{ item.number }}" }),
    ),
    complete("{{ steps.all.output.size() }}"),
  ],
  "A CSV, sorted and summed by group": [
    1000,
    read("/csv"),
    compute("rows", "csv.parse(steps.read.output.body).sortBy(r, -double(r.amount))"),
    compute(
      "totals",
      "cel.bind(by, steps.rows.output.groupBy(r, r.customer), by.map(c, by[c].map(r, double(r.amount)).sum()))",
    ),
    complete("{{ steps.rows.output.size() }}"),
  ],
  "An XML file": [1000, read("/xml"), complete("{{ xml.parse(steps.read.output.body).rows.row.size() }}")],
  "A feed, with each item claimed": [
    100,
    read("/feed"),
    eachOf("feed.parse(steps.read.output.body).items", invoke("memory.claim", { key: "{{ case.id }} {{ item.id }}" })),
    complete("{{ steps.all.output.size() }}"),
  ],
};

function serve(request, response) {
  const { pathname, searchParams } = new URL(request.url, "http://service");
  const [, kind, size] = pathname.split("/");
  if (files[kind]) return response.setHeader("content-type", "text/plain").end(files[kind](Number(size)));
  const first = (Number(searchParams.get("page")) - 1) * PAGE;
  const count = kind === "issues" ? Math.max(0, Math.min(PAGE, Number(size) - first)) : 0;
  response
    .setHeader("content-type", "application/json")
    .end(JSON.stringify(rowsOf(count, (n) => ({ number: first + n }))));
}

export async function jobSizes(rig) {
  const service = http.createServer(serve);
  await once(service.listen(0, "127.0.0.1"), "listening");
  const lines = [];
  for (const [name, [everyday, ...nodes]] of Object.entries(jobs)) {
    const gateway = await rig.gateway();
    const mind = await gateway.newMind(`http://127.0.0.1:${service.address().port}`);
    const spec = {
      inputs: [{ name: "size", type: "number" }],
      budget: { max_nodes_per_case: 10_000 },
      ...allow("irreversible"),
    };
    const { loop_id } = await mind.act(
      "loop_activate",
      await mind.act("loop_approve", await mind.api("POST", "/v1/loops", draft(nodes, spec))),
    );
    const run = async (size) => {
      const { output, outcome } = await mind.api("POST", `/v1/loops/${loop_id}/cases?wait=50s`, { inputs: { size } });
      if (output !== size) throw new Error(`${name} gave ${output} for ${size}: ${JSON.stringify(outcome)}`);
    };
    const figures = [];
    for (const size of [everyday, 10 * everyday]) {
      await run(size);
      const [times, cpuBefore] = [[], cpuSeconds(gateway.pid())];
      for (let n = 0; n < RUNS; n += 1) times.push(await timed(() => run(size)));
      const cpu = ((cpuSeconds(gateway.pid()) - cpuBefore) * 1000) / RUNS;
      figures.push(
        `${size}: ${median(times).toFixed(0)} ms, ${cpu.toFixed(0)} ms of CPU, peak ${peakResidentMb(gateway.pid()).toFixed(0)} MB`,
      );
    }
    await gateway.stop();
    lines.push(`${name}. ${figures.join("; ")}`);
  }
  service.close().closeAllConnections();
  return lines.join("\n");
}
