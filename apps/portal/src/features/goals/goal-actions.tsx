import type { GoalDetail } from "@loopgate/spec";
import { Ban, Pause, Play, ShieldX } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useChange } from "../../api/queries";
import { useHasGrant, useSession } from "../../api/session";
import { Button } from "../../ui/button";
import { FormDialog } from "../../ui/dialog";
import { NoteField } from "../../ui/note-field";
import { toast } from "../../ui/toast";

const acts = {
  goal_pause: {
    label: "Pause",
    icon: Pause,
    effect: "The agent's next move is refused, and only a person can resume it.",
    done: "Paused",
  },
  goal_resume: {
    label: "Resume",
    icon: Play,
    effect: "The agent may go on from where it stopped. An open gate still needs its answer.",
    done: "Resumed",
  },
  goal_drop: {
    label: "Drop",
    icon: Ban,
    effect: "The agent is told to stop, and the goal cannot be taken up again. Its record is kept.",
    done: "Dropped",
  },
  goal_disprove: {
    label: "Disprove",
    icon: ShieldX,
    effect: "Your note replaces its proof, and Loopgate learns from it. To have the work done again, start a new goal.",
    done: "Disproved",
  },
};
type GoalAct = keyof typeof acts;

function offeredFor({ status, paused }: GoalDetail): GoalAct[] {
  if (status === "done") return ["goal_disprove"];
  return paused?.halt_id ? ["goal_drop"] : [paused ? "goal_resume" : "goal_pause", "goal_drop"];
}

export function GoalActions({ goal }: { goal: GoalDetail }): ReactNode {
  const isOwner = useSession().person.person_id === goal.owner_id;
  const [isAdmin, mayOperate] = [useHasGrant("admin"), useHasGrant("operate_loops")];
  const [chosen, setChosen] = useState<GoalAct>();
  if (goal.status === "cancelled" || goal.disproved) return null;

  const blocked = mayOperate
    ? !isOwner && !isAdmin && `Only its owner, ${goal.owner_name}, or an admin can do this.`
    : "A viewer cannot change goals. Ask an admin for the member role.";

  return (
    <>
      {offeredFor(goal).map((act) => (
        <Button key={act} icon={acts[act].icon} blocked={blocked} onClick={() => setChosen(act)}>
          {acts[act].label}
        </Button>
      ))}
      {chosen && <ActDialog act={chosen} goalId={goal.goal_id} onClose={() => setChosen(undefined)} />}
    </>
  );
}

function ActDialog({ act, goalId, onClose }: { act: GoalAct; goalId: string; onClose(): void }): ReactNode {
  const { label, effect, done } = acts[act];
  const [note, setNote] = useState("");
  const change = useChange("act", {
    onSuccess(): void {
      toast(done);
      onClose();
    },
  });
  return (
    <FormDialog
      title={`${label} this goal?`}
      description={effect}
      submitLabel={label}
      variant={act === "goal_drop" ? "danger" : "primary"}
      busy={change.isPending}
      error={change.error}
      onSubmit={() => change.mutate({ action: act, item_id: goalId, note: note.trim() || undefined })}
      onClose={onClose}
    >
      <NoteField value={note} onChange={setNote} required={act === "goal_disprove"} />
    </FormDialog>
  );
}
