import type { ActionView, Effect } from "@loopgate/spec";
import { Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useChange } from "../../../api/queries";
import { useHasGrant } from "../../../api/session";
import { formatUsd } from "../../../lib/format";
import { Button } from "../../../ui/button";
import { Dialog, FormDialog } from "../../../ui/dialog";
import { Checkbox, Field, Select, TextInput } from "../../../ui/form";
import { JsonView } from "../../../ui/json-view";
import { Fact, Facts } from "../../../ui/page";
import { Quoted } from "../../../ui/quoted";
import { effectLooks, LookBadge } from "../../../ui/status";
import { LoopsPaused } from "../loops-paused";
import { closeWith, RemoveDialog } from "../parts";

interface ActionDialogProps {
  action: ActionView;
  onClose(): void;
}

export function ActionDialog({ action, onClose }: ActionDialogProps): ReactNode {
  if (useHasGrant("admin") && action.source !== "built_in") return <ConfirmDialog action={action} onClose={onClose} />;
  return (
    <Dialog title={action.action_id} onClose={onClose}>
      <About action={action} />
      <Facts>
        <Fact label="Effect">
          <LookBadge look={effectLooks[action.effect]} />
        </Fact>
        <Fact label="Safe to repeat">{action.idempotent ? "Yes" : "No"}</Fact>
        <Fact label="Has a dry run">{action.dry_run ? "Yes" : "No"}</Fact>
        <Fact label="Price of a call">{formatUsd(action.cost_usd)}</Fact>
        {action.connections && <Fact label="Connections">{action.connections.join(", ") || "None yet"}</Fact>}
      </Facts>
    </Dialog>
  );
}

function About({ action }: { action: ActionView }): ReactNode {
  const { description, source, donor, connection, path, args_schema } = action;
  const author = source === "mcp" || source === "openapi" ? connection : donor?.name;
  return (
    <>
      {description && (
        <Quoted source={`In the words of ${author ?? "Loopgate"}`}>
          <p className="line-clamp-8 text-sm">{description}</p>
        </Quoted>
      )}
      {connection && (
        <p className="wrap-anywhere text-muted text-sm">
          It goes to {connection} {path && <code className="text-xs">{path}</code>}
        </p>
      )}
      <details>
        <summary className="mb-2 w-fit text-muted text-sm hover:text-ink">What it takes</summary>
        <JsonView label="Schema of its args" value={args_schema} />
      </details>
    </>
  );
}

function ConfirmDialog({ action, onClose }: ActionDialogProps): ReactNode {
  const { action_id, revision, confirmed } = action;
  const { effect, idempotent, dry_run, cost_usd } = confirmed ? action : action.claimed;
  const [claims, setClaims] = useState({ effect, idempotent, dry_run });
  const [price, setPrice] = useState(String(cost_usd));
  const [isRemoving, setRemoving] = useState(false);
  const confirm = useChange("confirm_action", { onSuccess: closeWith(confirmed ? "Saved" : "Confirmed", onClose) });
  if (isRemoving) {
    return (
      <RemoveDialog
        title={`Remove ${action_id}?`}
        description="No loop can call it after this."
        submitLabel="Remove"
        done="The action is removed"
        operation="delete_action"
        input={{ action_id }}
        onClose={onClose}
      >
        <LoopsPaused actions={[action_id]} />
      </RemoveDialog>
    );
  }
  return (
    <FormDialog
      title={action_id}
      description={!confirmed && "These are its own claims, which Loopgate cannot check. Correct what is wrong."}
      submitLabel={confirmed ? "Save" : "Confirm"}
      busy={confirm.isPending}
      error={confirm.error}
      onSubmit={() => confirm.mutate({ action_id, revision, ...claims, cost_usd: Number(price) })}
      onClose={onClose}
    >
      <About action={action} />
      <div className="grid gap-4 sm:grid-cols-2">
        <Field
          label="Effect"
          hint={claims.effect === "read_only" ? "It really runs in shadow." : "It is held in shadow."}
        >
          <Select
            value={claims.effect}
            onChange={(event) => setClaims({ ...claims, effect: event.target.value as Effect })}
          >
            {Object.entries(effectLooks).map(([value, { label }]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </Select>
        </Field>
        <Field label="Price of a call" hint="In US dollars.">
          <TextInput
            type="number"
            required
            min={0}
            step="any"
            value={price}
            onChange={(event) => setPrice(event.target.value)}
          />
        </Field>
      </div>
      <Checkbox
        checked={claims.idempotent}
        onChange={(event) => setClaims({ ...claims, idempotent: event.target.checked })}
      >
        Sending the same call twice is harmless
      </Checkbox>
      <Checkbox checked={claims.dry_run} onChange={(event) => setClaims({ ...claims, dry_run: event.target.checked })}>
        It has a dry run, which changes nothing
      </Checkbox>
      {claims.effect !== action.effect && <LoopsPaused actions={[action_id]} />}
      <Button variant="ghost" size="sm" icon={Trash2} onClick={() => setRemoving(true)} className="-ml-2 w-fit">
        Remove this action
      </Button>
    </FormDialog>
  );
}
