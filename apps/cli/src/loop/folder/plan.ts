import { connect } from "../../account/connect";
import type { ClientOptions } from "../../define";
import { exitCodes } from "../../failure";
import { show } from "../../terminal/output";
import { withProgress } from "../../terminal/progress";
import { planFolder } from "./read";
import { planAsMarkdown, planAsText, widens } from "./words";

export interface PlanOptions extends ClientOptions {
  markdown?: boolean;
  check?: boolean;
}

export async function plan(folder: string, options: PlanOptions): Promise<void> {
  const client = await connect(options);
  const planned = await withProgress("Comparing", () => planFolder(client, folder));
  show(options, planned, options.markdown ? planAsMarkdown : planAsText);
  if (options.check && planned.loops.some(widens)) process.exitCode = exitCodes.failed;
}
