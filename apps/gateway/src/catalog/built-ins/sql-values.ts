import { isJsonObject, type Json, parseJson, stringifyJson } from "@loopgate/spec";
import Big from "big.js";
import pg from "pg";

type Reader = (text: string) => Json;

const asText: Reader = (text) => text;

/** What no JSON number holds exactly, such as NaN or a fraction of 30 digits, stays text. */
const asNumber: Reader = (text) => {
  if (!/^-?\d/.test(text)) return text;
  const value = parseJson(text.replace(/\.0+$/, ""));
  return typeof value === "bigint" || (Number.isFinite(value) && new Big(text).eq(String(value))) ? value : text;
};

const asTime: Reader = (text) => text.replace(/^([\d-]+) (?=\d)/, "$1T").replace(/\+00$/, "Z");

/** The ids of a type and of an array of it. Every other type is given as PostgreSQL writes it. */
const types: [id: number, arrayId: number, read: Reader][] = [
  [16, 1000, (text) => text === "t"], // boolean
  [21, 1005, asNumber], // smallint
  [23, 1007, asNumber], // integer
  [20, 1016, asNumber], // bigint
  [700, 1021, asNumber], // real
  [701, 1022, asNumber], // double precision
  [1700, 1231, asNumber], // numeric
  [114, 199, parseJson], // json
  [3802, 3807, parseJson], // jsonb
  [1114, 1115, asTime], // timestamp
  [1184, 1185, asTime], // timestamptz
  [1082, 1182, asText], // date
  [25, 1009, asText], // text
  [1042, 1014, asText], // char
  [1043, 1015, asText], // varchar
  [19, 1003, asText], // name
  [2950, 2951, asText], // uuid
];

const { arrayParser } = pg.types as unknown as {
  arrayParser: { create(text: string, read: Reader): { parse(): Json[] } };
};

const readers = new Map(
  types.flatMap(([id, arrayId, read]): [number, Reader][] => [
    [id, read],
    [arrayId, (text) => arrayParser.create(text, read).parse()],
  ]),
);

export function readerOf(typeId: number): Reader {
  return readers.get(typeId) ?? asText;
}

export function toParameter(value: Json): unknown {
  const holdsObject = (inner: Json): boolean =>
    isJsonObject(inner) || (Array.isArray(inner) && inner.some(holdsObject));
  return holdsObject(value) ? stringifyJson(value) : value;
}
