const DELIVERIES_PER_KEY = 4;

const webhook = { verify: "token", id: "{{ trigger.body.ref }}", key: "{{ trigger.body.key }}" };

export const keyedLoops = {
  "one at a time": { weight: 2, trigger: { webhook }, keyed: "in turn", steps: [["charge"]] },
  // With no timeout, a case whose second delivery was lost would never end.
  "wait for the second": {
    weight: 1,
    trigger: { webhook: { ...webhook, filter: "{{ !has(trigger.body.second) }}" } },
    keyed: "in pairs",
    steps: [["look"], { node: "wait_event", match: "{{ has(event.body.second) }}" }, ["charge"]],
  },
};

/** Gives the function that sends a keyed loop all that one case takes. `deliver` posts a body until it is acknowledged. */
export function keyedSender(deliver) {
  let sent = 0;
  let last = Promise.resolve();
  return async (loop, ref, twice) => {
    if (loop.keyed === "in pairs") {
      await deliver(loop, { ref, key: ref }, twice);
      await deliver(loop, { ref: `${ref} second`, key: ref, second: true }, twice);
      return { key: ref };
    }
    // Each waits for the answer to the one before it, so that their order is known.
    const [key, nth] = [`key-${Math.floor(sent / DELIVERIES_PER_KEY)}`, sent++ % DELIVERIES_PER_KEY];
    last = (nth === 0 ? Promise.resolve() : last).then(() => deliver(loop, { ref, key }, twice));
    await last;
    return { key };
  };
}

export const keyRules = {
  "the deliveries of one key ran one at a time, in order": ({ starts, cases }) => {
    const byRef = new Map(cases.map((one) => [one.ref, one]));
    const latest = new Map();
    return starts.flatMap(({ key, ref }) => {
      const [before, now] = [latest.get(key), byRef.get(ref)];
      if (key !== undefined) latest.set(key, now);
      return before && now && !(Date.parse(before.ended_at) <= Date.parse(now.started_at)) ? `${ref} of ${key}` : [];
    });
  },
};
