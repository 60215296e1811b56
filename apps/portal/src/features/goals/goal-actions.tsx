import type { GoalDetail } from "@loopgate/spec";
import { Ban, Pause, Play } from "lucide-react";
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
};
type GoalAct = keyof typeof acts;

export function GoalActions({ goal }: { goal: GoalDetail }): ReactNode {
  const isOwner = useSession().person.person_id === goal.owner_id;
  const [isAdmin, mayOperate] = [useHasGrant("admin"), useHasGrant("operate_loops")];
  const [chosen, setChosen] = useState<GoalAct>();
  if (goal.ended_at) return null;

  const blocked = mayOperate
    ? !isOwner && !isAdmin && `Only its owner, ${goal.owner_name}, or an admin can do this.`
    : "A viewer cannot change goals. Ask an admin for the member role.";
  const offered: GoalAct[] = goal.paused?.halt_id
    ? ["goal_drop"]
    : [goal.paused ? "goal_resume" : "goal_pause", "goal_drop"];
  return (
    <>
      {offered.map((act) => (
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
      <NoteField value={note} onChange={setNote} />
    </FormDialog>
  );
}
