import type { LifecycleAct, LoopView } from "@loopgate/spec";
import type { UseMutationResult } from "@tanstack/react-query";
import { Archive, Check, EyeOff, type LucideIcon, Pause, Play, X, Zap } from "lucide-react";
import { gateway } from "../../api/client";
import { refreshAll } from "../../api/queries";
import { useRefusable } from "../../api/use-refusable";
import { toast } from "../../ui/toast";

interface Wording {
  label: string;
  icon: LucideIcon;
  done: string;
  /** What the reader confirms. Pausing and demoting are for emergencies, so they and their undoing seldom ask. */
  consequence?: string;
  isFinal?: true;
}

export const wordings: Record<LifecycleAct, Wording> = {
  loop_approve: { label: "Approve", icon: Check, done: "Approved" },
  loop_reject: {
    label: "Reject",
    icon: X,
    done: "Rejected",
    consequence: "It will never run. A note tells its proposer what to do differently.",
    isFinal: true,
  },
  loop_pause: { label: "Pause", icon: Pause, done: "Paused. Open cases go on." },
  loop_resume: { label: "Resume", icon: Play, done: "Resumed" },
  loop_activate: {
    label: "Activate",
    icon: Zap,
    done: "Activated. Its changes are now real.",
    consequence: "From now on its changes are real. You can put it back in shadow at any time.",
  },
  loop_demote: { label: "Demote to shadow", icon: EyeOff, done: "Back in shadow. Its changes are held." },
  loop_retire: {
    label: "Retire",
    icon: Archive,
    done: "Retired",
    consequence: "It stops for good. Its cases and history are kept.",
    isFinal: true,
  },
};

interface Acts {
  acts: LifecycleAct[];
  note?: string;
  cancel_open_cases?: boolean;
}

/** Performs acts on a loop in turn, up to the first refusal, and says what each did. */
export function useActs({ loop_id }: LoopView): UseMutationResult<void, Error, Acts> {
  const perform = async ({ acts, ...more }: Acts): Promise<void> => {
    for (const action of acts) {
      const { changed, loop } = await gateway.call("act", { action, item_id: loop_id, ...more });
      toast(changed ? wordings[action].done : `Nothing changed: it was already ${loop?.status} and ${loop?.rollout}.`);
    }
  };
  return useRefusable({ mutationFn: (acts: Acts) => perform(acts).finally(refreshAll) });
}
