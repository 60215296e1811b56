/** Every function and macro, in groups of calls with what is worth knowing of them. An arg with `?` may be left out. */
export const functionGroups: readonly (readonly [calls: string[], note: string])[] = [
  [["has(a.b)"], "False for a field that is missing or null, or under one that is."],
  [["size(value)", "value.size()", "type(value)", "dyn(value)"], ""],
  [
    ["int(value)", "uint(value)", "double(value)", "string(value)", "bool(value)", "bytes(text)"],
    "Text is never a number by itself: write double(row.amount).",
  ],
  [
    ["list.filter(x, test)", "list.map(x, test?, value)", "list.all(x, test)", "list.exists(x, test)"],
    "On a map, x is each key.",
  ],
  [["list.exists_one(x, test)", "list.join(separator?)", "list.flatten(depth?)", "list.distinct()"], ""],
  [["list.sort()", "list.sortBy(x, key)", "list.reverse()"], "Smallest first, and stable. Largest first: key -x.n."],
  [["list.slice(start, end)"], "A shorter list gives what it has."],
  [["list.sum()"], "Exact for decimals."],
  [["list.groupBy(x, key)"], "A map of lists. Use it to join two long lists: `id in groups`, `groups[id][0]`."],
  [["lists.range(n)"], "0 to n - 1."],
  [["math.round(n, digits?)", "math.floor(n)", "math.ceil(n)", "math.abs(n)"], ""],
  [["math.least(values…)", "math.greatest(values…)"], "Of several numbers or times, or of one list."],
  [["cel.bind(name, value, body)"], "Names a value within body."],
  [["text.contains(part)", "text.startsWith(part)", "text.endsWith(part)", "text.matches(re2)"], ""],
  [["text.indexOf(part, from?)", "text.lastIndexOf(part, from?)", "text.charAt(index)"], ""],
  [["text.substring(start, end?)", "text.split(separator, limit?)", "text.replace(old, new, limit?)"], ""],
  [["text.trim()", "text.lowerAscii()", "text.upperAscii()", "strings.quote(text)"], ""],
  [["text.format(list)"], "As in '%s owes %.2f'.format([name, total])."],
  [
    ["timestamp(value)", "duration(text)"],
    "Times from ISO 8601, mail, RSS or seconds. There is no now(): use timestamp(case.started_at) - duration('7d').",
  ],
  [
    ["time.getFullYear(zone?)", "time.getMonth(zone?)", "time.getDate(zone?)", "time.getDayOfMonth(zone?)"],
    "getMonth and getDayOfMonth count from 0.",
  ],
  [["time.getDayOfWeek(zone?)", "time.getDayOfYear(zone?)"], "From 0, which is Sunday."],
  [["time.getHours(zone?)", "time.getMinutes(zone?)", "time.getSeconds(zone?)", "time.getMilliseconds(zone?)"], ""],
  [["url.encode(text)"], "For one part of a path."],
  [["markdown.escape(value)"], "Text that stays text in a Markdown message, on one line."],
  [["base64.encode(text)", "base64.decode(text)"], "decode gives bytes: wrap it in string()."],
  [["json.parse(text)", "json.encode(value)"], ""],
  [
    ["csv.parse(text, options?)"],
    "A map of strings for each row under the header. Options: {'delimiter': ';', 'skip': 1}, the lines above the header.",
  ],
  [
    ["xml.parse(text, options?)"],
    "{root: {child, '@attribute', '#text'}}, all text. A repeated child is a list, as is each in {'lists': ['name']}.",
  ],
  [
    ["feed.parse(text)"],
    "RSS, Atom or JSON Feed as {title, items: [{id, title, link, published_at, summary}]}. published_at may be null.",
  ],
];

export interface Usage {
  written: string;
  isMethod: boolean;
  fewestArgs: number;
  mostArgs: number;
}

const RECEIVER = /^(list|text|time|value)\./;
let guide: Map<string, Usage> | undefined;

/** How each function is written, by its name. */
export function functionGuide(): ReadonlyMap<string, Usage> {
  guide ??= new Map(
    functionGroups
      .flatMap(([calls]) => calls)
      .map((written) => {
        const [name = "", ...args] = written.replace(RECEIVER, "").match(/[^(), ]+/g) ?? [];
        const fewestArgs = args.filter((arg) => !arg.endsWith("?")).length;
        const mostArgs = written.includes("…") ? Infinity : args.length;
        return [name, { written, isMethod: RECEIVER.test(written), fewestArgs, mostArgs }];
      }),
  );
  return guide;
}
