import { render } from "@loopgate/spec";
import { settle } from "../case/settle";
import type { Runner } from "./visit";

export const computeRunner: Runner<"compute"> = {
  begin: ({ turn, position, scope }, { value }) =>
    settle(turn, position, { exit: "done", output: render(value, scope) }),
};
