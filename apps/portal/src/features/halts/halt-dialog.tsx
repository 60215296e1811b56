import type { HaltScope } from "@loopgate/spec";
import { keepPreviousData } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useChange, useOperation } from "../../api/queries";
import { useHasGrant, useSession } from "../../api/session";
import { countOf } from "../../lib/format";
import { Choices } from "../../ui/choices";
import { FormDialog } from "../../ui/dialog";
import { Field, SearchInput, Select } from "../../ui/form";
import { NoteField } from "../../ui/note-field";
import { toast } from "../../ui/toast";
import { subjectOf } from "./use-halts";

const scopes = [
  { value: "mind", label: "Everything", hint: "Every loop and goal in this Mind." },
  { value: "loop", label: "One loop", hint: "All its versions. Nothing new starts." },
  { value: "connection", label: "One connection", hint: "Every call over it, from any loop." },
] as const;

interface TargetProps {
  value: string;
  onChange(target: string): void;
}

export function HaltDialog({ loopId, onClose }: { loopId?: string | undefined; onClose(): void }): ReactNode {
  const isAdmin = useHasGrant("admin");
  const [scope, setScope] = useState<HaltScope>(loopId || !isAdmin ? "loop" : "mind");
  const [targets, setTargets] = useState({ mind: "", loop: loopId ?? "", connection: "" });
  const [note, setNote] = useState("");
  const halt = useChange("create_halt", {
    onSuccess(made): void {
      const late =
        made.under_way > 0 ? ` ${countOf(made.under_way, "call")} had already left, and may still arrive.` : "";
      toast(`Halted ${subjectOf(made)}.${late}`);
      onClose();
    },
  });
  const target = { value: targets[scope], onChange: (value: string) => setTargets({ ...targets, [scope]: value }) };
  return (
    <FormDialog
      title="Halt"
      description="No more calls leave. Open cases wait where they are, and go on when you lift the halt."
      submitLabel={scope === "mind" ? "Halt everything" : `Halt this ${scope}`}
      variant="danger"
      busy={halt.isPending}
      blocked={scope !== "mind" && !target.value && `Choose the ${scope} first.`}
      error={halt.error}
      onClose={onClose}
      onSubmit={() => halt.mutate({ scope, target: target.value || undefined, note })}
    >
      {isAdmin && <Choices label="What to halt" hideLabel choices={scopes} value={scope} onChange={setScope} />}
      {scope === "loop" && <LoopChoice {...target} />}
      {scope === "connection" && <ConnectionChoice {...target} />}
      <NoteField value={note} onChange={setNote} label="Why, for everyone who sees it" />
    </FormDialog>
  );
}

function LoopChoice({ value, onChange }: TargetProps): ReactNode {
  const [isAdmin, { person }] = [useHasGrant("admin"), useSession()];
  const [search, setSearch] = useState("");
  const chosen = useOperation("get_loop", { loop_id: value }, { enabled: value !== "" }).data;
  const input = { live: true, limit: 100, search: search || undefined };
  const page = useOperation("list_loops", input, { placeholderData: keepPreviousData }).data;
  const own = (page?.items ?? []).filter(({ owner_id }) => isAdmin || owner_id === person.person_id);
  // A halt is for a whole lineage, so one revision stands for each.
  const loops = new Map([...own, ...(chosen ? [chosen] : [])].map((loop) => [loop.lineage_id, loop]));
  return (
    <>
      {(search || page?.next_cursor) && <SearchInput label="Find a loop" value={search} onSearch={setSearch} />}
      <Field label="Loop" hint={!isAdmin && "You can halt the loops that you own. An admin can halt everything."}>
        <Select value={value} onChange={(event) => onChange(event.target.value)}>
          <option value="">Choose…</option>
          {Array.from(loops.values(), ({ loop_id, name }) => (
            <option key={loop_id} value={loop_id}>
              {name}
            </option>
          ))}
        </Select>
      </Field>
    </>
  );
}

function ConnectionChoice({ value, onChange }: TargetProps): ReactNode {
  const connections = useOperation("list_connections", { limit: 200 }).data?.items ?? [];
  return (
    <Field label="Connection">
      <Select value={value} onChange={(event) => onChange(event.target.value)}>
        <option value="">Choose…</option>
        {connections.map(({ name }) => (
          <option key={name}>{name}</option>
        ))}
      </Select>
    </Field>
  );
}
