import type { InputOf, OperationName, OutputOf } from "@loopgate/spec";
import type { Principal } from "../../platform/access/principal";
import type { Perform } from "../operations/perform";
import type { ProblemDeps } from "../operations/problem";

/** Who is on the other end of one MCP request, and the way to act as them. */
export interface McpCaller extends ProblemDeps {
  principal: Principal;
  perform: Perform;
  isAbandoned(): boolean;
}

export async function performAs<Name extends OperationName>(
  { perform, principal, isAbandoned }: McpCaller,
  name: Name,
  input: InputOf<Name>,
): Promise<OutputOf<Name>> {
  return (await perform({ name, principal, input, isAbandoned })).body as OutputOf<Name>;
}
