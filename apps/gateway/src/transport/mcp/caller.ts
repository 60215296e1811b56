import type { InputOf, OperationName, OutputOf } from "@loopgate/spec";
import type { Principal } from "../../platform/access/principal";
import { plainAnswer } from "../../platform/operations/written-json";
import type { Threads } from "../../platform/threads/task";
import type { Perform } from "../operations/perform";
import type { ProblemDeps } from "../operations/problem";

/** Who is on the other end of one MCP request, and the way to act as them. */
export interface McpCaller extends ProblemDeps {
  principal: Principal;
  perform: Perform;
  threads: Threads;
  isAbandoned(): boolean;
}

export async function performAs<Name extends OperationName>(
  { perform, principal, isAbandoned }: McpCaller,
  name: Name,
  input: InputOf<Name>,
): Promise<OutputOf<Name>> {
  return plainAnswer((await perform({ name, principal, input, isAbandoned })).body);
}
