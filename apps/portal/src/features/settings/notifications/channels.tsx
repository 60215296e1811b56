import type { NotificationChannelsView } from "@loopgate/spec";
import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useChange } from "../../../api/queries";
import { Field, Select, TextInput } from "../../../ui/form";
import { Panel } from "../../../ui/page";
import { toast } from "../../../ui/toast";
import { InlineForm, useFields, useWholeList } from "../parts";
import { channelLooks, channels } from "./words";

export function Channels({ carriers }: { carriers: NotificationChannelsView }): ReactNode {
  const connections = useWholeList("list_connections").data ?? [];
  const [{ email, slack, slack_channel, webhook }, bind] = useFields({
    email: carriers.email ?? "",
    slack: carriers.slack ?? "",
    slack_channel: carriers.slack_channel ?? "",
    webhook: carriers.webhook ?? "",
  });
  const save = useChange("put_notification_channels", { onSuccess: () => toast("The channels are saved") });
  const isBot = connections.some(({ name, secrets_set }) => name === slack && secrets_set.includes("api_key"));
  const submit = (): void =>
    save.mutate({
      email: email || null,
      slack: slack || null,
      slack_channel: (isBot && slack_channel.trim()) || null,
      webhook: webhook || null,
    });
  const description = (
    <>
      For the whole Mind. Each is carried by one of its{" "}
      <Link to="/settings/connections" className="link">
        connections
      </Link>
      .
    </>
  );
  return (
    <Panel title="Channels" description={description}>
      <InlineForm submitLabel="Save the channels" change={save} onSubmit={submit}>
        {channels.map((channel) => (
          <Field
            key={channel}
            label={channelLooks[channel].label}
            hint={channel === "webhook" && "An HTTP service with a signing secret."}
          >
            <Select {...bind(channel)}>
              <option value="">Off</option>
              {connections
                .filter(({ kind }) => kind === channelLooks[channel].carriedBy)
                .map(({ name }) => (
                  <option key={name}>{name}</option>
                ))}
            </Select>
          </Field>
        ))}
        {isBot && (
          <Field label="Slack channel" hint="Where the bot posts for people who gave no member ID.">
            <TextInput placeholder="#loopgate" {...bind("slack_channel")} />
          </Field>
        )}
      </InlineForm>
    </Panel>
  );
}
