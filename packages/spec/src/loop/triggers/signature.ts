import { z } from "zod";

export const signatureDefaults = { algorithm: "sha256", encoding: "hex", prefix: "" } as const;

export const signatureSchema = z.strictObject({
  header: z
    .string()
    .regex(/^[\w!#$%&'*+.^`|~-]{1,100}$/, "Give the header's name alone, such as X-Signature.")
    .describe("The header that holds the proof."),
  algorithm: z.enum(["sha256", "sha1", "sha512"]).optional().describe("Default: sha256."),
  encoding: z.enum(["hex", "base64"]).optional().describe("Default: hex."),
  prefix: z
    .string()
    .max(100)
    .optional()
    .describe("What comes before the signature, such as sha256=. Default: nothing."),
});
export type Signature = z.infer<typeof signatureSchema>;
