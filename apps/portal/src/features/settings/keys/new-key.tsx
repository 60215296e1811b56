import type { Grant, KeyView, OutputOf } from "@loopgate/spec";
import { Hourglass } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useChange, useOperation } from "../../../api/queries";
import { useSession } from "../../../api/session";
import { Button } from "../../../ui/button";
import { CodeBlock } from "../../../ui/copy";
import { Dialog, FormDialog } from "../../../ui/dialog";
import { Checkbox, Field, TextInput } from "../../../ui/form";
import { Notice } from "../../../ui/notice";
import { Segmented } from "../../../ui/tabs";
import { grantWords } from "./grants";
import { type AgentApp, agentApps, snippetFor } from "./snippets";

const FIRST_USE_POLL_MS = 2000;

const kinds = [
  { value: "agent", label: "For an agent" },
  { value: "personal", label: "For my own scripts" },
] as const;

export function NewKeyDialog({ onClose }: { onClose(): void }): ReactNode {
  const held = useSession().principal.grants;
  const [name, setName] = useState("");
  const [kind, setKind] = useState<KeyView["kind"]>("agent");
  const [ticks, setTicks] = useState<Partial<Record<Grant, boolean>>>({});
  const create = useChange("create_key");
  if (create.data) return <ShownOnce made={create.data} onClose={onClose} />;

  const offered = held.filter((grant) => kind === "personal" || !grantWords[grant].isForPeople);
  const grants = offered.filter((grant) => ticks[grant] ?? (kind === "personal" || grant !== "donate_actions"));
  return (
    <FormDialog
      title="New key"
      submitLabel="Make the key"
      busy={create.isPending}
      error={create.error}
      onSubmit={() => create.mutate({ name, kind, grants })}
      onClose={onClose}
    >
      <Segmented label="Who uses it" value={kind} choices={kinds} onChange={setKind} />
      <Field
        label="Name"
        hint={
          kind === "agent"
            ? "Its proposals carry this name, and you own them."
            : "It acts as you and can answer your cards, so never give it to an agent."
        }
      >
        <TextInput required maxLength={200} value={name} onChange={(event) => setName(event.target.value)} />
      </Field>
      <fieldset className="grid gap-2">
        <legend className="mb-2 font-medium text-sm">It may</legend>
        {offered.map((grant) => (
          <Checkbox
            key={grant}
            checked={grants.includes(grant)}
            disabled={grant === "read"}
            onChange={(event) => setTicks({ ...ticks, [grant]: event.target.checked })}
          >
            {grantWords[grant].meaning}
          </Checkbox>
        ))}
      </fieldset>
    </FormDialog>
  );
}

function ShownOnce({ made, onClose }: { made: OutputOf<"create_key">; onClose(): void }): ReactNode {
  return (
    <Dialog
      isShownOnce
      title={`The key for ${made.name}`}
      description="Copy it now. It is not shown again."
      onClose={onClose}
    >
      <CodeBlock label="the key" text={made.key} />
      {made.kind === "agent" && <Connect made={made} />}
      <Button variant="primary" onClick={onClose} className="sm:ml-auto">
        Done
      </Button>
    </Dialog>
  );
}

function Connect({ made: { key, key_id, person_id } }: { made: OutputOf<"create_key"> }): ReactNode {
  const [app, setApp] = useState<AgentApp>("Claude Code");
  const { where, text } = snippetFor(app, new URL("/mcp", useSession().portal_url).href, key);
  const isUsedIn = (page?: OutputOf<"list_keys">): boolean =>
    Boolean(page?.items.find((each) => each.key_id === key_id)?.last_used_at);
  // Using a key leaves no event.
  const keys = useOperation(
    "list_keys",
    { person_id, limit: 10 },
    { refetchInterval: ({ state }) => !isUsedIn(state.data) && FIRST_USE_POLL_MS },
  );
  return (
    <>
      <div className="grid grid-cols-1 gap-2">
        <Segmented
          label="Your agent"
          value={app}
          choices={agentApps.map((value) => ({ value, label: value }))}
          onChange={setApp}
        />
        <p className="text-muted text-sm">{where}</p>
        <CodeBlock label={`the set-up for ${app}`} text={text} />
      </div>
      {isUsedIn(keys.data) ? (
        <Notice tone="ok" role="status" title="Your agent is connected">
          Ask it for a loop. Its proposal lands in your inbox.
        </Notice>
      ) : (
        <Notice icon={Hourglass} role="status">
          Waiting for your agent's first call. You need not stay for it.
        </Notice>
      )}
    </>
  );
}
