import { type LoopView, webhookSenders } from "@loopgate/spec";
import { type ReactNode, useState } from "react";
import { useChange, useOperation } from "../../api/queries";
import { countOf } from "../../lib/format";
import { Button } from "../../ui/button";
import { CodeBlock } from "../../ui/copy";
import { FormDialog } from "../../ui/dialog";
import { Field, TextInput } from "../../ui/form";
import { Notice } from "../../ui/notice";
import { Panel } from "../../ui/page";
import { Loaded } from "../../ui/states";
import { LocalTime } from "../../ui/time";
import { toast } from "../../ui/toast";
import { useManageBar } from "./state";

export function WebhookPanel({ loop }: { loop: LoopView }): ReactNode {
  const {
    loop_id,
    spec: { trigger },
  } = loop;
  const isAllowed = useManageBar(loop) === null && "webhook" in trigger;
  const query = useOperation("get_webhook", { loop_id }, { enabled: isAllowed });
  const [isRevealed, setRevealed] = useState(false);
  const [isReplacing, setReplacing] = useState(false);
  if (!("webhook" in trigger)) return null;
  if (!isAllowed) {
    return (
      <Panel title="Webhook">
        <p className="text-muted text-sm">Only its owner or an admin sees the address and the secret.</p>
      </Panel>
    );
  }
  return (
    <Panel title="Webhook" description={webhookSenders[trigger.webhook.verify ?? "token"].setUp}>
      <Loaded query={query}>
        {({ url, secret, refused }) => (
          <div className="grid grid-cols-1 gap-2">
            <CodeBlock label="the address" text={url} />
            <CodeBlock label="the secret" text={secret} shown={isRevealed ? secret : "•".repeat(24)} />
            <div className="flex gap-2">
              <Button size="sm" onClick={() => setRevealed(!isRevealed)}>
                {isRevealed ? "Hide secret" : "Show secret"}
              </Button>
              <Button size="sm" onClick={() => setReplacing(true)}>
                Replace secret
              </Button>
            </div>
            {refused.map(({ code, detail, count, last_at }) => (
              <Notice key={code} tone="warn" title={`${countOf(count, "delivery was", "deliveries were")} refused`}>
                <p className="their-text">{detail}</p>
                <p className="mt-1">
                  Latest: <LocalTime at={last_at} />
                </p>
              </Notice>
            ))}
          </div>
        )}
      </Loaded>
      {isReplacing && <ReplaceSecret loopId={loop_id} onClose={() => setReplacing(false)} />}
    </Panel>
  );
}

function ReplaceSecret({ loopId, onClose }: { loopId: string; onClose(): void }): ReactNode {
  const [secret, setSecret] = useState("");
  const replace = useChange("put_webhook", {
    onSuccess(): void {
      toast("Secret replaced");
      onClose();
    },
  });
  return (
    <FormDialog
      title="Replace the webhook's secret?"
      description="The old one stops working at once, for every version of this loop."
      submitLabel="Replace it"
      variant="danger"
      busy={replace.isPending}
      error={replace.error}
      onSubmit={() => replace.mutate({ loop_id: loopId, secret: secret.trim() || undefined })}
      onClose={onClose}
    >
      <Field label="The sender's secret" optional hint="Leave it empty for a new random one.">
        <TextInput
          autoComplete="off"
          spellCheck={false}
          value={secret}
          onChange={(event) => setSecret(event.target.value)}
        />
      </Field>
    </FormDialog>
  );
}
