import { existsSync } from "node:fs";
import { isRefusal, type Loopgate } from "@loopgate/sdk";
import { quote, type SimpleStatus, shorten } from "@loopgate/spec";
import { counterKey, withPromiseChecked } from "../goal/local/counter";

const MOST_ISSUES = 3;

interface Counter {
  text: string;
  hasTasks: boolean;
}

/** The live simple loop of the first folder that has one. */
export async function counterOf(client: Loopgate, folders: string[]): Promise<Counter | undefined> {
  for (const folder of folders.filter((each) => existsSync(each))) {
    const found = await client.call("loop_status", { folder: counterKey(folder) }).catch(unlessReadOnly);
    if (!found?.status || found.status === "done" || found.status === "cancelled") continue;
    const status = await withPromiseChecked(client, found, folder);
    return { text: describe(status), hasTasks: status.has_remaining_tasks };
  }
  return undefined;
}

/** A key that may only read has begun no loop, and still gets its Loop Cards. */
function unlessReadOnly(error: unknown): undefined {
  if (!isRefusal(error, "missing_grant")) throw error;
  return undefined;
}

function describe({ tasks_completed, total_tasks, promise, blocking_issues, next }: SimpleStatus): string {
  const brief = (text: unknown): string => quote(shorten(String(text), 200));
  const kept = promise?.promise_type === "file_exists" ? "exists" : `contains ${brief(promise?.expected_value)}`;
  return [
    `This folder's Loopgate loop has ${tasks_completed} of ${total_tasks} tasks complete.`,
    ...(promise?.condition ? [`Its promise: ${brief(promise.condition)} ${kept}.`] : []),
    ...blocking_issues.slice(0, MOST_ISSUES).map((issue) => `Blocked by: ${brief(issue)}`),
    next,
  ].join("\n");
}
