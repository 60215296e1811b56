import type { MandateDraft, SpecDraft, SpecFile } from "@loopgate/spec";
import { useMutation } from "@tanstack/react-query";
import { Link, useNavigate } from "@tanstack/react-router";
import { type ReactNode, useState } from "react";
import { gateway } from "../../api/client";
import { refreshAll } from "../../api/queries";
import { FormDialog } from "../../ui/dialog";
import { Field, TextInput } from "../../ui/form";
import { Notice } from "../../ui/notice";
import { toast } from "../../ui/toast";
import { describeConflict } from "./conflict";

interface ProposeDialogProps {
  file: SpecFile;
  onProposed(): void;
  onClose(): void;
}

export function ProposeDialog({ file, onProposed, onClose }: ProposeDialogProps): ReactNode {
  const navigate = useNavigate();
  const [name, setName] = useState(file.name ?? "");
  const propose = useMutation({
    // Compose answers a repeat with the loop that exists, so that is asked first, under the name that was typed here.
    async mutationFn() {
      const spec = file.spec as SpecDraft;
      const { conflict } = await gateway.call("check_spec", { name, spec });
      if (conflict) return conflict;
      const suggested_mandate = file.suggested_mandate as MandateDraft | undefined;
      const { loop_id } = await gateway.call("loop_compose", {
        name,
        description: file.description,
        spec,
        suggested_mandate,
      });
      toast("Proposed");
      await navigate({ to: "/loops/$loop_id", params: { loop_id } });
      onProposed();
      return null;
    },
    onSettled: refreshAll,
  });
  const conflict = propose.data;
  return (
    <FormDialog
      title="Propose this loop"
      description="Nothing runs until it is approved, and then only in shadow until it is activated."
      submitLabel="Propose"
      busy={propose.isPending}
      error={propose.error}
      onSubmit={propose.mutate}
      onClose={onClose}
    >
      <Field label="Name">
        <TextInput required maxLength={200} value={name} onChange={(event) => setName(event.target.value)} />
      </Field>
      {conflict && (
        <Notice tone="warn" role="alert" title="Not proposed. Your draft is kept.">
          {describeConflict(conflict)}{" "}
          {conflict.loop_id && (
            <Link to="/loops/$loop_id" params={{ loop_id: conflict.loop_id }} className="link">
              Open that loop
            </Link>
          )}
        </Notice>
      )}
    </FormDialog>
  );
}
