import { ask, call, check, each, finish } from "./specs";

// Small loops and revisions of them, made from a stream of random numbers. Every number in them is from 0 to 5, so that
// a handful of cases lands on both sides of each bound.

function toolsFor(next) {
  const below = (n) => next() % n;
  const pick = (...all) => all[below(all.length)];
  const maybe = (oneIn, make) => (below(oneIn) === 0 ? make() : undefined);
  let made = 0;

  /** `seen` are the nodes whose steps can be read here. */
  const number = (seen, isInner) => {
    const reads = seen
      .filter(({ action }) => action === "read" || action === "memory.get")
      .map(({ id }) => `steps.${id}.output.value`);
    return pick("inputs.a", "inputs.a", "inputs.b", "inputs.limit", ...reads, ...(isInner ? ["item", "item"] : []));
  };
  const condition = (seen, isInner) => {
    const bound = () => `${number(seen, isInner)} ${pick("<", "<=", ">", ">=", ">=", "==")} ${below(6)}`;
    const other = seen.length > 0 && pick(...seen).id;
    return pick(
      bound,
      bound,
      bound,
      bound,
      () => `${bound()} ${pick("&&", "||")} ${bound()}`,
      () => `!(${bound()})`,
      () => `inputs.list.${pick("exists", "all")}(x, x ${pick("<", ">")} ${below(6)})`,
      () => `${number(seen, isInner)} + ${below(3)} < inputs.b`,
      () => (other ? pick(`steps.${other}.status == 'succeeded'`, `steps.${other}.visits < ${below(3)}`) : bound()),
    )();
  };
  const route = (siblings) =>
    pick(
      { continue: true },
      { continue: true },
      { complete: "Done" },
      { fail: "No" },
      { escalate: "Help" },
      ...[0, 1].map(() => ({ goto: pick(...siblings).id })),
    );
  const value = (seen, isInner) => {
    const other = seen.length > 0 && pick(...seen).id;
    return pick(1, 1, `{{ ${number(seen, isInner)} }}`, other ? `{{ steps.${other}.${pick("visits", "output")} }}` : 2);
  };

  const node = (seen, isInner) => {
    const id = `s${made++}`;
    const mutation = () =>
      call(pick("refund", "refund", "mail", "tag"), {
        amount: pick(1, `{{ ${number(seen, isInner)} }}`),
        ...maybe(4, () => ({ about: value(seen, isInner) })),
      });
    const compare = () =>
      check(`{{ ${number(seen, isInner)} }}`, below(6), { check: pick("less_than", "greater_than") });
    const question = () => ask({ question: `Question ${id}?`, timeout: "1h" });
    const loop = () =>
      each(pick("{{ inputs.list }}", `{{ inputs.list.filter(x, x > ${below(4)}) }}`), list(seen, true));
    const make = pick(
      mutation,
      mutation,
      mutation,
      mutation,
      compare,
      compare,
      question,
      question,
      () => check(`{{ ${condition(seen, isInner)} }}`, undefined, { check: "is_true" }),
      () => call("read", { of: value(seen, isInner) }),
      () =>
        pick(
          call("memory.get", { key: pick("k", "l") }),
          call("memory.set", { key: pick("k", "l"), value: `{{ ${number(seen, isInner)} }}` }),
        ),
      () => (isInner ? mutation() : loop()),
      () => maybe(2, () => finish(null, { outcome: pick("complete", "escalate") })) ?? question(),
    );
    return { ...make(), id, when: maybe(3, () => `{{ ${condition(seen, isInner)} }}`) };
  };
  const routesOf = ({ node }) =>
    ({ wait_human: ["on_reject", "on_timeout"], invoke_action: ["on_fail", "on_reject"], complete_escalate: [] })[
      node
    ] ?? ["on_fail"];
  const withRoutes = (each, siblings) =>
    Object.assign(
      each,
      { then: maybe(8, () => route(siblings)) },
      ...routesOf(each).map((name) => ({ [name]: maybe(3, () => route(siblings)) })),
    );
  const list = (seen, isInner) => {
    const nodes = [];
    for (let left = 1 + below(isInner ? 3 : 6); left > 0; left -= 1) nodes.push(node([...seen, ...nodes], isInner));
    return nodes.map((each) => withRoutes(each, nodes));
  };

  const revise = (spec) => {
    const nodes = pick(
      spec.nodes,
      spec.nodes,
      ...spec.nodes.flatMap((each) => (each.nodes ? [each.nodes, each.nodes] : [])),
    );
    const [at, isInner] = [below(nodes.length), nodes !== spec.nodes];
    const [one, seen] = [nodes[at], nodes.slice(0, at)];
    const rewrite = (from, to) => Object.assign(spec, JSON.parse(JSON.stringify(spec).replaceAll(from, to)));
    const moveBound = () => {
      const field = pick("when", "expected", "subject", "items", "when", "expected");
      if (typeof one[field] === "number") one[field] = below(6);
      else if (typeof one[field] === "string")
        one[field] = one[field].replace(/ \d\b/g, (was) => pick(was, ` ${below(6)}`, ` ${below(6)}`));
    };
    const setRoute = () =>
      Object.assign(one, {
        [pick("then", ...routesOf(one), ...routesOf(one))]:
          maybe(4, () => undefined) ?? pick(route(nodes), route(nodes), undefined),
      });
    const add = () => nodes.splice(at, 0, withRoutes(node(seen, isInner), nodes));
    pick(
      moveBound,
      moveBound,
      moveBound,
      moveBound,
      setRoute,
      setRoute,
      add,
      add,
      () => rewrite(new RegExp(`(?<=[<>]=? )${below(6)}\\b`, "g"), String(below(6))),
      () =>
        Object.assign(one, {
          when: pick(undefined, false, `{{ ${condition(seen, isInner)} }}`, `{{ ${condition(seen, isInner)} }}`),
        }),
      () => nodes.length > 1 && nodes.splice(at, 1),
      () => nodes.splice(below(nodes.length), 0, ...nodes.splice(at, 1)),
      () =>
        one.args && Object.assign(one.args, one.args.key ? { key: pick("k", "l") } : { about: value(seen, isInner) }),
      () => rewrite(new RegExp(`\\b${one.id}\\b(?!\\?)`, "g"), `s${made++}`),
      () => Object.assign(spec.inputs[3], { default: below(6) }),
      () => Object.assign(spec.autonomy, { auto_run_max: pick("read_only", "reversible", "irreversible") }),
      () => one.nodes && Object.assign(one, { max_items: 1 + below(3) }),
    )();
  };
  return { below, pick, list, revise };
}

/** A draft, a revision of it, and the inputs of some cases. Either draft may be one that compose refuses. */
export function revisionOf(next) {
  const { below, pick, list, revise } = toolsFor(next);
  const copy = (value) => JSON.parse(JSON.stringify(value));
  const before = copy({
    purpose: "Be revised.",
    trigger: { manual: true },
    inputs: [
      { name: "a", type: "number" },
      { name: "b", type: "number" },
      { name: "list", type: "json" },
      { name: "limit", type: "number", default: 3 },
    ],
    nodes: list([], false),
    autonomy: {
      effect_ceiling: "irreversible",
      auto_run_max: pick("irreversible", "irreversible", "irreversible", "reversible"),
    },
    budget: { max_nodes_per_case: 30 },
  });
  const after = copy(before);
  for (let left = 1 + below(3); left > 0; left -= 1) revise(after);
  const cases = Array.from({ length: 8 }, () => ({
    a: below(6),
    b: below(6),
    list: Array.from({ length: below(4) }, () => below(6)),
  }));
  return { before, after: copy(after), cases };
}
