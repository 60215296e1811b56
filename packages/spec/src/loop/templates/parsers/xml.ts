import { parseXml, XmlElement, XmlError, XmlText } from "@rgrove/parse-xml";
import type { Json, JsonObject } from "../../../json";
import { specLimits } from "../../limits";
import { shorten } from "../../words";
import { meter } from "../meter";
import { lineAt, withPlainLineEnds } from "./lines";

const CHARACTERS_PER_UNIT = 6;
const MARKUP_COST = 4;
/** Each level may become a list and an object. */
const MAX_DEPTH = specLimits.jsonDepth / 2;

/** The library reads no DTD, so an entity that one declares is an error, and is neither fetched nor expanded. */
export function xmlRoot(given: string, resolveEntity?: (entity: string) => string | undefined): XmlElement {
  meter.spend(given.length / CHARACTERS_PER_UNIT);
  const whole = withPlainLineEnds(given);
  // Many servers print a blank line before the declaration.
  const text = whole.trimStart();
  for (const markup = /[<=&]/g; markup.test(text); ) meter.spend(MARKUP_COST);
  try {
    return parseXml(text, resolveEntity && { resolveUndefinedEntity: resolveEntity }).root as XmlElement;
  } catch (error) {
    if (error instanceof RangeError) throw tooDeep();
    if (!(error instanceof XmlError)) throw error;
    const line = lineAt(whole, whole.length - text.length) - 1 + error.line;
    throw new Error(`line ${line}: ${shorten(error.message.replace(/ \(line \d+, column \d+\)\n.*/s, ""), 120)}`);
  }
}

function tooDeep(): Error {
  return new Error(`its elements are nested over ${MAX_DEPTH} deep`);
}

export function elementsIn({ children }: XmlElement): XmlElement[] {
  return children.filter((child) => child instanceof XmlElement);
}

/** `lists` names the elements that are a list even when there is only one. */
export function readXml(text: string, lists: ReadonlySet<string>): JsonObject {
  const valueOfElement = (element: XmlElement, depth: number): Json => {
    if (depth > MAX_DEPTH) throw tooDeep();
    const groups = new Map<string, Json[]>();
    for (const child of elementsIn(element)) {
      const group = groups.get(child.name) ?? [];
      groups.set(child.name, group);
      group.push(valueOfElement(child, depth + 1));
    }
    const fields: [string, Json][] = [
      ...Object.entries(element.attributes).map(([name, value]): [string, Json] => [`@${name}`, value]),
      ...Array.from(groups, ([name, all]): [string, Json] => [
        name,
        all.length > 1 || lists.has(name) ? all : (all[0] ?? null),
      ]),
    ];
    const own = element.children
      .map((child) => (child instanceof XmlText ? child.text : ""))
      .join("")
      .trim();
    if (fields.length === 0) return own;
    return Object.fromEntries(own === "" ? fields : [...fields, ["#text", own]]);
  };
  const root = xmlRoot(text);
  return { [root.name]: valueOfElement(root, 1) };
}
