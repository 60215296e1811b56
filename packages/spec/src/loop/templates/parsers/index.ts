import { type CelFunc, CelScalar, type CelValue, celFunc, isCelMap, mapType } from "@bufbuild/cel";
import { z } from "zod";
import type { Json } from "../../../json";
import { toCel, toJson } from "../convert";
import { meter } from "../meter";
import { describe } from "../order";
import { callStandard } from "../standard";
import { readCsv } from "./csv";
import { readFeed, readJsonFeed } from "./feed";
import { readJson } from "./json";
import { readXml } from "./xml";

function textOf(value: CelValue): string {
  if (value instanceof Uint8Array) return textOf(callStandard("string", undefined, [value]));
  if (typeof value === "string") return value.replace(/^\uFEFF/, "");
  const hint = typeof value === "object" && value !== null ? ". A reply or delivery in JSON is parsed already" : "";
  throw new Error(`it takes text, and was given ${describe(value)}${hint}`);
}

function parser(name: string, read: (source: CelValue, options: Json) => Json, takesOptions = false): CelFunc[] {
  const { DYN } = CelScalar;
  const run = (source: CelValue, options?: CelValue): CelValue => {
    try {
      return toCel(read(source, options === undefined ? {} : meter.aside(() => toJson(options))));
    } catch (error) {
      throw new Error(`${name}(): ${(error as Error).message}`);
    }
  };
  const plain = celFunc(name, [DYN], DYN, run);
  return takesOptions ? [plain, celFunc(name, [DYN, mapType(DYN, DYN)], DYN, run)] : [plain];
}

function optionsOf<Options>(schema: z.ZodType<Options>, given: Json, example: string): Options {
  const { data } = schema.safeParse(given);
  if (data) return data;
  throw new Error(`its options are written like ${example}`);
}

export function parsers(): CelFunc[] {
  const csvOptions = z.strictObject({
    delimiter: z
      .string()
      .regex(/^[^"\r\n\uFEFF]$/)
      .optional(),
    skip: z.int().min(0).optional(),
  });
  const xmlOptions = z.strictObject({ lists: z.array(z.string()).default([]) });
  const csv = (source: CelValue, options: Json): Json =>
    readCsv(textOf(source), optionsOf(csvOptions, options, "{'delimiter': ';', 'skip': 1}"));
  const xml = (source: CelValue, options: Json): Json =>
    readXml(textOf(source), new Set(optionsOf(xmlOptions, options, "{'lists': ['item']}").lists));
  // A JSON Feed that was served as JSON has been parsed on its way in.
  const feed = (source: CelValue): Json =>
    isCelMap(source) ? readJsonFeed(meter.aside(() => toJson(source))) : readFeed(textOf(source));
  return [
    ...parser("json.parse", (source) => readJson(textOf(source))),
    ...parser("csv.parse", csv, true),
    ...parser("xml.parse", xml, true),
    ...parser("feed.parse", feed),
  ];
}
