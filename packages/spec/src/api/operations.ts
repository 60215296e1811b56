import type { z } from "zod";
import { actOperations } from "./act";
import { cardOperations } from "./cards";
import { caseOperations } from "./cases";
import { loopOperations } from "./loops";

export const operations = {
  ...actOperations,
  ...cardOperations,
  ...caseOperations,
  ...loopOperations,
};

export type OperationName = keyof typeof operations;
/** What a caller sends. */
export type InputOf<Name extends OperationName> = z.input<(typeof operations)[Name]["input"]>;
/** What a handler gets: checked, and with its defaults. */
export type ParsedInputOf<Name extends OperationName> = z.output<(typeof operations)[Name]["input"]>;
export type OutputOf<Name extends OperationName> = z.output<(typeof operations)[Name]["output"]>;
