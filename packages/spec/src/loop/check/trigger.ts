import { triggerKinds, triggerTraitsOf } from "../triggers";
import { quote } from "../words";
import type { Checking } from "./draft";

export function checkTrigger(checking: Checking): void {
  const { draft, report } = checking;
  // A misshapen field is left out of the draft, and may be the one that named the kind.
  for (const kind of Object.values(triggerKinds)) kind.check?.(draft.trigger ?? {}, checking);
  const { source } = triggerTraitsOf(draft.trigger ?? {});
  if (source === "manual") return;
  for (const [index, input] of (draft.inputs ?? []).entries()) {
    if (!input?.required || (input.default ?? null) !== null) continue;
    const path = ["inputs", index, "default"];
    const required = `The input ${quote(input.name)} is required`;
    if (source === "webhook") {
      const wayOut = 'Give it a default, such as "{{ trigger.body.name }}", or make it optional.';
      report.warn(path, `${required}, and a delivery gives no inputs, so its case will fail. ${wayOut}`);
    } else {
      report.error(path, `${required}, and a schedule gives no inputs. Give it a default, or make it optional.`);
    }
  }
}
