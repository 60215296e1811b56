const SHOWN_BREACHES = 5;

function tally(names) {
  const counts = {};
  for (const name of names) counts[name] = (counts[name] ?? 0) + 1;
  return counts;
}

function section(title, counts) {
  const lines = Object.entries(counts)
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([name, count]) => `${String(count).padStart(8)}  ${name}`);
  return lines.length > 0 ? [title, ...lines, ""] : [];
}

function loggedError(line) {
  const { msg, err } = JSON.parse(line);
  return `${msg}: ${err?.message?.trim().split("\n").at(-1)}`;
}

/** What a run did and found, for the terminal. */
export function report({ faults, traffic, cases, arrivals, logged }, findings) {
  const endings = cases.map(({ status, outcome }) => (status === "failed" ? `failed: ${outcome.code}` : status));
  return [
    ...section("Faults", faults),
    ...section("Traffic", traffic),
    ...section(`${cases.length} cases`, tally(endings)),
    ...section(`${arrivals.length} calls arrived`, tally(arrivals.map(({ action }) => action))),
    ...section("Errors in the logs", tally(logged.map(loggedError))),
    ...findings.flatMap(({ rule, breaches }) => [
      breaches.length === 0 ? `ok    ${rule}` : `FAIL  ${rule}: ${breaches.length} against it`,
      ...breaches.slice(0, SHOWN_BREACHES).map((breach) => `        ${breach}`),
    ]),
  ].join("\n");
}
