import { realpathSync } from "node:fs";
import { hostname } from "node:os";
import type { Loopgate } from "@loopgate/sdk";
import type { PromiseCheck, SimpleStatus } from "@loopgate/spec";
import { checkFile } from "./files";

/** The name by which the gateway knows a folder's simple loop. */
export function counterKey(folder: string): string {
  return `${hostname()}:${realpathSync(folder)}`;
}

/** Nothing for a count, which the gateway checks itself. */
export async function checkPromise(status: SimpleStatus, folder: string): Promise<PromiseCheck | undefined> {
  if (!status.promise?.condition || status.completion_reached) return undefined;
  const { revision, promise_type, condition: path, expected_value } = status.promise;
  const { passed } = await checkFile(
    promise_type === "file_exists" ? { file_exists: path } : { content_match: { path, text: String(expected_value) } },
    folder,
  );
  return { revision, holds: passed };
}

export async function withPromiseChecked(
  client: Loopgate,
  status: SimpleStatus,
  folder: string,
): Promise<SimpleStatus> {
  const checked = await checkPromise(status, folder);
  return checked?.holds ? client.call("loop_status", { folder: counterKey(folder), checked }) : status;
}
