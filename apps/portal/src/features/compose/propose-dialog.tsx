import type { SpecDraft, SpecFile } from "@loopgate/spec";
import { useNavigate } from "@tanstack/react-router";
import { type ReactNode, useState } from "react";
import { useChange } from "../../api/queries";
import { FormDialog } from "../../ui/dialog";
import { Field, TextInput } from "../../ui/form";
import { toast } from "../../ui/toast";

interface ProposeDialogProps {
  file: SpecFile;
  onProposed(): void;
  onClose(): void;
}

export function ProposeDialog({ file, onProposed, onClose }: ProposeDialogProps): ReactNode {
  const navigate = useNavigate();
  const [name, setName] = useState(file.name ?? "");
  const propose = useChange("loop_compose", {
    onSuccess({ loop_id }): void {
      toast("Proposed");
      void navigate({ to: "/loops/$loop_id", params: { loop_id } }).then(onProposed);
    },
  });
  return (
    <FormDialog
      title="Propose this loop"
      description="Nothing runs until it is approved, and then only in shadow until it is activated."
      submitLabel="Propose"
      busy={propose.isPending}
      error={propose.error}
      onSubmit={() => propose.mutate({ name, description: file.description, spec: file.spec as SpecDraft })}
      onClose={onClose}
    >
      <Field label="Name">
        <TextInput required maxLength={200} value={name} onChange={(event) => setName(event.target.value)} />
      </Field>
    </FormDialog>
  );
}
