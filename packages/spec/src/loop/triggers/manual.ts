import { z } from "zod";
import type { TriggerDescriptor } from "./descriptor";

const schema = z.strictObject({ manual: z.literal(true).describe("Run only by start_case.") });

export const manualTrigger: TriggerDescriptor<typeof schema> = {
  schema,
  example: '{"manual": true}',
  source: "manual",
  describe: () => "Only when started by hand",
};
