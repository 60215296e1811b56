import type { InputOf, OperationName, OutputOf } from "@loopgate/spec";
import type { Logger } from "pino";
import type { Principal } from "../../platform/access/principal";
import type { Perform } from "../operations/perform";

/** Who is on the other end of one MCP request, and the way to act as them. */
export interface McpCaller {
  principal: Principal;
  perform: Perform;
  log: Logger;
  isAbandoned(): boolean;
}

export async function performAs<Name extends OperationName>(
  { perform, principal, isAbandoned }: McpCaller,
  name: Name,
  input: InputOf<Name>,
): Promise<OutputOf<Name>> {
  return (await perform({ name, principal, input, isAbandoned })).body as OutputOf<Name>;
}
