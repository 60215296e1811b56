import { randomUUID } from "node:crypto";

export const draft = (nodes, spec = {}, name = `Loop ${randomUUID()}`) => ({
  name,
  spec: { purpose: "Exercise one behaviour.", trigger: { manual: true }, nodes, ...spec },
});

export const question = (more) => ({ node: "wait_human", question: "Proceed?", timeout: "1h", ...more });
export const equals = (subject, expected, more) => ({
  node: "deterministic_check",
  check: "equals",
  subject,
  expected,
  ...more,
});
export const invoke = (action, args, more) => ({ node: "invoke_action", action, args, ...more });
export const complete = (output) => ({ node: "complete_escalate", outcome: "complete", reason: "Done", output });
export const allow = (effect_ceiling, auto_run_max = effect_ceiling) => ({
  autonomy: { effect_ceiling, auto_run_max },
});
export const stepStatuses = ({ steps }) => steps.map(({ status }) => status);
