import type { XmlElement } from "@rgrove/parse-xml";
import { decodeHTML, decodeHTMLStrict } from "entities/decode";
import { isJsonNumber, isJsonObject, type Json, type JsonObject } from "../../../json";
import { formatInstant, parseInstant } from "../../time/instant";
import { shorten } from "../../words";
import { meter } from "../meter";
import { readJson } from "./json";
import { elementsIn, xmlRoot } from "./xml";

const ITEM_COST = 60;

type Found = Record<"id" | "title" | "link" | "summary", string> & { dates: string[] };

function itemOf({ id, title, link, summary, dates }: Found): JsonObject {
  meter.spend(ITEM_COST);
  const published = dates.map(parseInstant).find((ms) => ms !== undefined);
  const published_at = published === undefined ? null : formatInstant(published);
  return { id: id || link || title || summary, title, link, published_at, summary };
}

export function readFeed(text: string): JsonObject {
  if (/^\s*\{/.test(text)) return readJsonFeed(readJson(text));
  if (/^\s*<(!doctype )?html/i.test(text)) throw new Error("line 1 begins a web page, and not a feed");
  const root = xmlRoot(text, htmlEntity);
  const [kind = "", prefix = ""] = root.name.split(":").reverse();
  if (kind === "feed") return readAtom(root, prefix && `${prefix}:`);
  const [channel] = kind === "rss" || kind === "RDF" ? named(root, "channel") : [];
  if (!channel) throw new Error(`<${shorten(root.name)}> holds no RSS channel, and is no Atom feed`);
  // RSS 1.0 has its items beside the channel.
  const items = [...named(channel, "item"), ...named(root, "item")];
  return { title: textIn(channel, "title"), items: items.map(rssItem) };
}

/** Feeds often use HTML's names, such as `&nbsp;`. Each is a character or two. */
function htmlEntity(entity: string): string | undefined {
  const decoded = decodeHTMLStrict(entity);
  return decoded === entity ? undefined : decoded;
}

function named(parent: XmlElement, name: string): XmlElement[] {
  return elementsIn(parent).filter((child) => child.name === name);
}

function textIn(parent: XmlElement, name: string): string {
  return named(parent, name)[0]?.text.trim() ?? "";
}

function rssItem(item: XmlElement): JsonObject {
  const id = textIn(item, "guid") || (item.attributes["rdf:about"] ?? "");
  const isPermalink = named(item, "guid")[0]?.attributes.isPermaLink !== "false" && /^https?:\/\//.test(id);
  return itemOf({
    id,
    title: textIn(item, "title"),
    link: textIn(item, "link") || (isPermalink ? id : ""),
    dates: ["pubDate", "dc:date", "atom:updated"].map((name) => textIn(item, name)),
    summary: textIn(item, "description") || textIn(item, "content:encoded"),
  });
}

function readAtom(feed: XmlElement, prefix: string): JsonObject {
  const titleOf = (parent: XmlElement): string => {
    const title = textIn(parent, `${prefix}title`);
    const isHtml = named(parent, `${prefix}title`)[0]?.attributes.type === "html";
    return isHtml ? decodeHTML(title.replace(/<[^<>]*>/g, "")) : title;
  };
  const items = named(feed, `${prefix}entry`).map((entry) => {
    const page = named(entry, `${prefix}link`).find(({ attributes: { rel = "alternate" } }) => rel === "alternate");
    return itemOf({
      id: textIn(entry, `${prefix}id`),
      title: titleOf(entry),
      link: page ? absolute(page.attributes.href ?? "", [page, entry, feed]) : "",
      dates: ["published", "updated"].map((name) => textIn(entry, prefix + name)),
      summary: textIn(entry, `${prefix}summary`) || textIn(entry, `${prefix}content`),
    });
  });
  return { title: titleOf(feed), items };
}

function absolute(link: string, around: XmlElement[]): string {
  const base = around.map(({ attributes }) => attributes["xml:base"]).find(Boolean);
  meter.spend((base?.length ?? 0) / 8);
  return base && URL.canParse(link, base) ? new URL(link, base).href : link;
}

export function readJsonFeed(feed: Json): JsonObject {
  if (!isJsonObject(feed) || !Array.isArray(feed.items)) throw new Error('it is JSON, but has no list of "items"');
  const text = (value: Json | undefined): string =>
    typeof value === "string" || isJsonNumber(value) ? `${value}` : "";
  const items = feed.items.map((item, index) => {
    if (!isJsonObject(item)) throw new Error(`items[${index}] is not an object`);
    return itemOf({
      id: text(item.id),
      title: text(item.title),
      link: text(item.url) || text(item.external_url),
      dates: [item.date_published, item.date_modified].map(text),
      summary: text(item.summary) || text(item.content_text) || text(item.content_html),
    });
  });
  return { title: text(feed.title), items };
}
