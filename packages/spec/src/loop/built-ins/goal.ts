import { z } from "zod";
import { goalStartSchema } from "../../goal/contract";
import type { JsonObject } from "../../json";
import { type BuiltInDescriptor, mutation } from "./descriptor";

export const goalRun: BuiltInDescriptor = {
  listing: {
    ...mutation,
    idempotent: true,
    description:
      "Start a goal for the owner's runner or agents to take up, and wait as long as the case may. Gives the goal once " +
      "it is done, with its proof and workspace.branch. A cancelled goal fails the step, and a case that ends first drops its goal.",
    args_schema: z.toJSONSchema(goalStartSchema, { io: "input" }) as JsonObject,
  },
  waits: true,
};
