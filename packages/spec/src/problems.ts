import { z } from "zod";

export const problemSchema = z.object({ path: z.string(), message: z.string() });
/** One thing wrong with an input. The path reads `spec.nodes[1].timeout`; the message gives the way out. */
export type Problem = z.infer<typeof problemSchema>;

export function formatPath(segments: readonly PropertyKey[]): string {
  return segments
    .map((segment, index) => (typeof segment === "number" ? `[${segment}]` : `${index ? "." : ""}${String(segment)}`))
    .join("");
}

export function problemsOf(error: z.ZodError, prefix: readonly PropertyKey[] = []): Problem[] {
  return error.issues.flatMap((issue) =>
    issue.code === "unrecognized_keys"
      ? issue.keys.map((key) => ({
          path: formatPath([...prefix, ...issue.path, key]),
          message: "There is no such field. Remove it.",
        }))
      : [{ path: formatPath([...prefix, ...issue.path]), message: issue.message }],
  );
}
