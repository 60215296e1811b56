// Apart from the schemas, so that the portal can use it without loading them.
import { isJsonObject, type Json, type JsonObject } from "../json";

/** An earlier attempt's call, which a retry shows in `details.earlier` when it asks about its own. */
export type EarlierTry = {
  outcome: "succeeded" | "unknown" | "failed" | "rejected" | "unsent";
  args: JsonObject;
  message?: string;
};

export function earlierTryOf({ kind, details }: { kind: string; details?: Json }): EarlierTry | undefined {
  return kind === "action" && isJsonObject(details) ? (details.earlier as EarlierTry | undefined) : undefined;
}
