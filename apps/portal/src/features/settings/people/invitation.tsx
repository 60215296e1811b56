import type { OutputOf } from "@loopgate/spec";
import type { ReactNode } from "react";
import { formatInstant } from "../../../lib/format";
import { Button } from "../../../ui/button";
import { CodeBlock } from "../../../ui/copy";
import { Dialog } from "../../../ui/dialog";
import { Notice } from "../../../ui/notice";
import type { Tone } from "../../../ui/tone";

type InvitationProps = OutputOf<"invite_person"> & { name: string; onClose(): void };

const mailLooks: Record<InvitationProps["invite_mail"], { tone: Tone; text: string }> = {
  sent: { tone: "ok", text: "It was mailed to them, so you need not send it." },
  sending: { tone: "neutral", text: "The mail server has not answered yet. To be sure, send it yourself." },
  failed: { tone: "danger", text: "The mail did not go out. Send it yourself, and test the mail connection." },
  not_set_up: { tone: "warn", text: "No mail went out, since Notifications has no email channel. Send it yourself." },
};

export function Invitation({ name, invite_url, invite_expires_at, invite_mail, onClose }: InvitationProps): ReactNode {
  const { tone, text } = mailLooks[invite_mail];
  return (
    <Dialog
      isShownOnce
      title={invite_mail === "sent" ? `The link for ${name}` : `Send this link to ${name}`}
      description={`It signs them in once, until ${formatInstant(invite_expires_at)}. It is not shown again.`}
      onClose={onClose}
    >
      <Notice tone={tone}>{text}</Notice>
      <CodeBlock label="the link" text={invite_url} />
      <Button variant="primary" onClick={onClose} className="sm:ml-auto">
        Done
      </Button>
    </Dialog>
  );
}
