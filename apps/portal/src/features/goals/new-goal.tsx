import type { GoalStart, Runner } from "@loopgate/spec";
import { useNavigate } from "@tanstack/react-router";
import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useChange, useOperation } from "../../api/queries";
import { useHasGrant, useSession } from "../../api/session";
import { Button } from "../../ui/button";
import { CodeBlock } from "../../ui/copy";
import { FormDialog } from "../../ui/dialog";
import { Checkbox, Field, Select, TextArea, TextInput } from "../../ui/form";

const SERVE = 'loopgate goal serve --name laptop --allow-check "npm test" -- claude -p --permission-mode acceptEdits';

const safeguards = {
  plan_approval: "I approve the plan first",
  produces_code: "Three fresh agents review the code",
  human_review: "I review the diff at the end",
};
type Safeguard = keyof typeof safeguards;

export function NewGoal(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const blocked = !useHasGrant("operate_loops") && "A viewer cannot start goals. Ask an admin for the member role.";
  const { person_id } = useSession().person;
  const { data, isPending } = useOperation("list_runners", { limit: 200 });
  const runners = (data?.items ?? []).filter(({ owner_id }) => owner_id === person_id);
  return (
    <>
      <Button variant="primary" icon={Plus} blocked={blocked} onClick={() => setOpen(true)}>
        New goal
      </Button>
      {isOpen && !isPending && <NewGoalDialog runners={runners} onClose={() => setOpen(false)} />}
    </>
  );
}

function NewGoalDialog({ runners, onClose }: { runners: Runner[]; onClose(): void }): ReactNode {
  const first = runners.find(({ online }) => online) ?? runners[0];
  const [typed, setTyped] = useState({
    objective: "",
    runner: first?.name ?? "",
    check: first?.allowed_checks[0] ?? "",
    spend: "",
    slug: "",
  });
  const [chosen, setChosen] = useState<Partial<Record<Safeguard, boolean>>>({});
  const navigate = useNavigate();
  const change = useChange("goal_start", {
    onSuccess: ({ goal_id }) => void navigate({ to: "/goals/$goal", params: { goal: goal_id } }),
  });
  const bind = (name: keyof typeof typed): { value: string; onChange(event: { target: { value: string } }): void } => ({
    value: typed[name],
    onChange: (event) => setTyped({ ...typed, [name]: event.target.value }),
  });
  const runner = runners.find(({ name }) => name === typed.runner);
  const command = typed.check.trim();
  const terms: GoalStart = {
    objective: typed.objective,
    slug: typed.slug.trim() || undefined,
    runner: runner?.name,
    criteria: [{ id: "check-1", text: "The check passes", tier: 1, check: { command } }],
    budgets: typed.spend ? { max_spend_usd: Number(typed.spend) } : undefined,
    ...chosen,
  };
  const mayRefuse = runner && command && !runner.allowed_checks.includes(command);
  return (
    <FormDialog
      title="New goal"
      submitLabel="Start"
      busy={change.isPending}
      error={change.error}
      onSubmit={() => change.mutate(terms)}
      onClose={onClose}
    >
      <Field label="Objective">
        <TextArea required maxLength={20_000} {...bind("objective")} />
      </Field>
      <Field
        label="Driven by"
        hint={
          runner
            ? `In ${runner.folder} on ${runner.machine}, on a branch of its own.`
            : "It waits until one of your agents takes it up."
        }
      >
        <Select {...bind("runner")}>
          {runners.map(({ name, online }) => (
            <option key={name} value={name}>
              {online ? name : `${name} (offline)`}
            </option>
          ))}
          <option value="">Any of my agents</option>
        </Select>
      </Field>
      {runners.length === 0 && (
        <div className="grid grid-cols-1 gap-1.5 text-muted text-xs">
          To have goals done unattended, start a runner in your repository:
          <CodeBlock label="the command" text={SERVE} />
        </div>
      )}
      <Field
        label="Check"
        hint={
          mayRefuse
            ? `${runner.name} was not started with this command, and runs it only if it was allowed on that machine.`
            : "A command that fails now, and passes once the goal is reached."
        }
      >
        <TextInput required list="allowed-checks" placeholder="npm test" className="font-mono" {...bind("check")} />
      </Field>
      <datalist id="allowed-checks">
        {runner?.allowed_checks.map((check) => (
          <option key={check} value={check} />
        ))}
      </datalist>
      <div className="grid gap-4 sm:grid-cols-2">
        <Field label="Slug" optional>
          <TextInput {...bind("slug")} />
        </Field>
        <Field label="Spend budget in USD" optional>
          <TextInput type="number" min={0} step="any" {...bind("spend")} />
        </Field>
      </div>
      <div className="grid gap-2">
        {(Object.keys(safeguards) as Safeguard[]).map((name) => (
          <Checkbox
            key={name}
            checked={chosen[name] ?? false}
            onChange={(event) => setChosen({ ...chosen, [name]: event.target.checked })}
          >
            {safeguards[name]}
          </Checkbox>
        ))}
      </div>
    </FormDialog>
  );
}
