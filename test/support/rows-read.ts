import pg from "pg";

/** How many rows Postgres reads for the SELECTs that this process sends during `work`, by running each again. `named` picks one statement, and `table` one table. */
export async function rowsRead(pool, work, named = undefined, table = undefined) {
  const selects = [];
  const { query } = pg.Client.prototype;
  pg.Client.prototype.query = function (config, values, ...rest) {
    const text = config.text ?? config;
    if (named ? config.name === named : /^\s*(SELECT|WITH)/.test(text))
      selects.push([text, Array.isArray(values) ? values : config.values]);
    return query.call(this, config, values, ...rest);
  };
  try {
    await work();
  } finally {
    pg.Client.prototype.query = query;
  }
  let total = 0;
  for (const [text, values] of selects.filter(([text]) => !/\b(INSERT|UPDATE|DELETE)\b/.test(text))) {
    const { rows } = await pool.query(`EXPLAIN (ANALYZE, TIMING OFF, FORMAT JSON) ${text}`, values);
    total += rowsOf(rows[0]["QUERY PLAN"][0].Plan, table);
  }
  return total;
}

function rowsOf(node, table) {
  const readsStorage = table ? node["Relation Name"] === table : node["Relation Name"] || node["Index Name"];
  const each = readsStorage ? node["Actual Rows"] + (node["Rows Removed by Filter"] ?? 0) : 0;
  return (node.Plans ?? []).reduce((sum, child) => sum + rowsOf(child, table), each * node["Actual Loops"]);
}
