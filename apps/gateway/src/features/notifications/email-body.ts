import { type Html, html } from "../../platform/html";
import { type Letter, plainText, type Reading, remarksOf, unlistedOf } from "./letter";
import type { Item } from "./notice";

const CHOICES_PATH = "/settings/notifications";

// Mail programs drop style sheets, so every rule is inline.
const styles = {
  page: "margin:0;padding:24px 12px;background:#f6f6f8;color:#17181c;font:15px/1.5 -apple-system,'Segoe UI',Roboto,Helvetica,Arial,sans-serif",
  column: "max-width:560px;margin:0 auto;overflow-wrap:anywhere",
  brand: "margin:0 0 12px;font-weight:600;color:#5d606b",
  sheet: "padding:24px;background:#fff;border:1px solid #e6e6eb;border-radius:10px",
  heading: "margin:0 0 12px;font-size:19px;line-height:1.3",
  row: "padding:12px 0;border-top:1px solid #e6e6eb",
  text: "margin:4px 0",
  small: "margin:4px 0;font-size:13px;color:#5d606b",
  link: "color:#2f4cce;font-weight:600;text-decoration:none",
  button:
    "display:inline-block;margin-top:16px;padding:10px 18px;border-radius:8px;background:#3554dc;color:#fff;font-weight:600;text-decoration:none",
  footer: "margin:16px 0 0;font-size:13px;color:#5d606b",
};

export function emailBody(letter: Letter, reading: Reading): { text: string; html: string } {
  const choices = letter.topic === "invitation" ? undefined : reading.publicUrl + CHOICES_PATH;
  const footer = choices ? `\n\n-- \nChoose what Loopgate tells you: ${choices}` : "";
  const page = html`<!doctype html>
<html lang="en">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${letter.subject}</title></head>
<body style="${styles.page}"><div style="${styles.column}">
<p style="${styles.brand}">Loopgate</p>
<div style="${styles.sheet}"><h1 style="${styles.heading}">${letter.subject}</h1>
${letter.count === 1 ? letter.items.map((item) => alone(item, reading)) : folded(letter, reading)}
</div>
${choices && html`<p style="${styles.footer}"><a href="${choices}" style="color:inherit">Choose what Loopgate tells you</a></p>`}
</div></body>
</html>`;
  return { text: `${letter.subject}\n\n${plainText(letter, reading)}${footer}\n`, html: page.markup };
}

function alone(item: Item, { publicUrl, now }: Reading): Html {
  const { card_id, goal_id, loop_id } = item.ids;
  const page = card_id ? "the card" : goal_id ? "the goal" : loop_id ? "the loop" : "Loopgate";
  return html`${words(item, now)}<a href="${publicUrl + item.path}" style="${styles.button}">Open ${page}</a>`;
}

function folded(letter: Letter, { publicUrl, now }: Reading): Html {
  const row = (path: string, title: string, below?: Html): Html =>
    html`<div style="${styles.row}"><a href="${publicUrl + path}" style="${styles.link}">${title}</a>${below}</div>\n`;
  const unlisted = unlistedOf(letter);
  return html`${letter.items.map((item) => row(item.path, item.title, words(item, now)))}${unlisted && row("/", unlisted)}`;
}

function words(item: Item, now: number): Html {
  const remarks = remarksOf(item, now);
  return html`<p style="${styles.text}">${item.text}</p>${remarks && html`<p style="${styles.small}">${remarks}</p>`}`;
}
