import { draft, equals, invoke, question } from "../support/specs";
import { median, timed } from "./measure";

const NODES = 200;
const CASES = 50;
const ROUNDS = 5;

/** Every fifth node is a read, and the others compare what was read or given with `limit`. */
function nodesWith(limitAt) {
  return Array.from({ length: NODES }, (_, at) => {
    const [read, limit] = [`read${at - (at % 5)}`, limitAt(at)];
    const kinds = [
      { ...invoke("http.get", { connection: "service", path: `/${at}/{{ inputs.amount }}` }), id: read },
      equals(`{{ steps.${read}.output.body.ok }}`, true),
      { ...equals("{{ inputs.amount }}", limit), check: "less_than", on_fail: { continue: true } },
      question({ when: `{{ inputs.amount * 2 >= ${limit} && steps.${read}.output.status == 200 }}` }),
      {
        ...invoke("http.send", { connection: "service", method: "POST", path: `/${at}`, body: "{{ inputs.amount }}" }),
        when: `{{ inputs.amount < ${limit} }}`,
      },
    ];
    return kinds[at % 5];
  });
}

const revisions = {
  "One bound changed": (at) => (at === NODES - 2 ? 2000 : 1000),
  "All 120 bounds changed": (at) => 2000 + at,
};

/** From asking for a revision's diff until its replay has answered. */
export async function reviewTime(rig) {
  const { api, act } = await (await rig.gateway()).newMind();
  const spec = {
    inputs: [{ name: "amount", type: "number" }],
    autonomy: { effect_ceiling: "irreversible", auto_run_max: "irreversible" },
    budget: { max_nodes_per_case: NODES },
  };
  let newest = await api(
    "POST",
    "/v1/loops",
    draft(
      nodesWith(() => 1000),
      spec,
    ),
  );
  for (const action of ["loop_approve", "loop_activate"]) await act(action, newest);
  for (let amount = 1; amount <= CASES; amount += 1) {
    const { status } = await api("POST", `/v1/loops/${newest.loop_id}/cases?wait=50s`, { inputs: { amount } });
    if (status !== "completed") throw new Error(`A case is ${status}.`);
  }

  const lines = [];
  for (const [title, limitAt] of Object.entries(revisions)) {
    const times = [];
    let replay = null;
    for (let round = 0; round < ROUNDS; round += 1) {
      const next = { ...spec, version: newest.version + 1, supersedes: newest.loop_id };
      newest = await api("POST", "/v1/loops", draft(nodesWith(limitAt), next, newest.name));
      const review = async () => {
        await api("GET", `/v1/loops/${newest.loop_id}/diff`);
        ({ replay } = await api("POST", "/v1/act", { action: "loop_replay", item_id: newest.loop_id }));
      };
      times.push(await timed(review));
    }
    if (replay.history.length !== CASES || replay.probes.length === 0) throw new Error("The replay did too little.");
    const [usual, worst] = [median(times), Math.max(...times)].map((ms) => (ms / 1000).toFixed(2));
    lines.push(`${title}: median ${usual} s, slowest ${worst} s, with ${replay.probes.length} probes listed`);
  }
  return lines.join("\n");
}
