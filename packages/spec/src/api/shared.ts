import { z } from "zod";

export const grants = ["read", "operate_loops", "manage_loops", "donate_actions", "run_goals", "admin"] as const;
export const grantSchema = z.enum(grants);
export type Grant = z.infer<typeof grantSchema>;

export const limits = {
  body_bytes: 1024 * 1024,
  json_depth: 64,
  spec_nodes: 200,
  expression_chars: 4000,
  page_size: 200,
  wait_seconds: 50,
} as const;

export const instantSchema = z.string().meta({ format: "date-time" });

export const actorSchema = z.object({
  kind: z.enum(["person", "agent", "gateway"]),
  name: z.string(),
  id: z.string().optional().describe("The person's id, or the agent's key id."),
  key_id: z.string().optional().describe("The personal key that a person used, if they did not use the portal."),
});

export const keyUsedSchema = z.object({
  key_id: z.string(),
  name: z.string(),
  made_by: z
    .object({ person_id: z.string(), name: z.string(), email: z.string() })
    .nullable()
    .describe("Null for a Mind's first key."),
});
/** The key that something was done with. Whoever made it has seen its secret. */
export type KeyUsed = z.infer<typeof keyUsedSchema>;
/** Who did something. */
export type Actor = z.infer<typeof actorSchema>;

export const noteSchema = z.string().max(10_000);

export const pageFields = {
  limit: z.int().min(1).max(limits.page_size).default(50),
  cursor: z.string().optional().describe("The next_cursor of the page before."),
};

export interface Page<Item> {
  items: Item[];
  next_cursor: string | null;
}

export function pageOf<Item extends z.ZodType>(
  item: Item,
): z.ZodObject<{ items: z.ZodArray<Item>; next_cursor: z.ZodNullable<z.ZodString> }> {
  return z.object({ items: z.array(item), next_cursor: z.string().nullable() });
}

export const waitField = z
  .string()
  .optional()
  .describe("Hold the answer until the case is no longer running, for at most this long: 10s, at most 50s.");

export const deletedSchema = z.object({ deleted: z.literal(true) });
