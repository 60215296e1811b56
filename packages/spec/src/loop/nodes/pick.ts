import { z } from "zod";
import { jsonSchema } from "../../json";
import type { Checking, Placement } from "../check/draft";

export const MAX_PICK_ROWS = 500;

export const pickSchema = z.strictObject({
  items: z
    .union([z.string(), z.array(jsonSchema).max(MAX_PICK_ROWS)])
    .describe("A list of at most 500, or a template that yields one."),
  label: z.string().min(1).optional().describe("Names a row, with item and index in scope. Default: the item."),
});

export function checkPick(node: Placement & { pick?: Partial<z.infer<typeof pickSchema>> }, checking: Checking): void {
  const { checkLoneTemplate, checkTemplates, placeOf } = checking.tools;
  const { items, label } = node.pick ?? {};
  const path = [...node.path, "pick"];
  if (typeof items === "string") checkLoneTemplate(items, [...path, "items"], placeOf(node), checking);
  else checkTemplates(items, [...path, "items"], placeOf(node), checking);
  checkTemplates(label, [...path, "label"], placeOf(node, "item", "index"), checking);
}
