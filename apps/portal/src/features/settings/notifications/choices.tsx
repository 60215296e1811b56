import type {
  NotificationChannel,
  NotificationChannelsView,
  NotificationChoicesView,
  NotificationTopic,
} from "@loopgate/spec";
import { Send } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useChange, useOperation } from "../../../api/queries";
import { useHasGrant } from "../../../api/session";
import { Button } from "../../../ui/button";
import { Checkbox, Field, TextInput } from "../../../ui/form";
import { ErrorNotice, Notice } from "../../../ui/notice";
import { Panel } from "../../../ui/page";
import { Loaded } from "../../../ui/states";
import { toast } from "../../../ui/toast";
import { InlineForm } from "../parts";
import { channelLooks, channels, topicLabels } from "./words";

export function Choices({ carriers }: { carriers: NotificationChannelsView }): ReactNode {
  const available = channels.filter((channel) => carriers[channel] !== null);
  const isAdmin = useHasGrant("admin");
  return (
    <Panel title="Tell me when" description="Things that come together are folded into one message.">
      {available.length === 0 && (
        <Notice title="No channel is on yet">
          Everything still reaches the inbox. To be told as well, {isAdmin ? "choose" : "ask an admin to set up"} a
          channel.
        </Notice>
      )}
      <Loaded query={useOperation("get_notification_choices", {})}>
        {(stored) => <ChoicesForm stored={stored} available={available} />}
      </Loaded>
      {available.length > 0 && <Tests available={available} />}
    </Panel>
  );
}

interface ChoicesFormProps {
  stored: NotificationChoicesView;
  available: NotificationChannel[];
}

function ChoicesForm({ stored, available }: ChoicesFormProps): ReactNode {
  const [topics, setTopics] = useState(stored.topics);
  const [memberId, setMemberId] = useState(stored.slack_member_id ?? "");
  const save = useChange("put_notification_choices", { onSuccess: () => toast("Your choices are saved") });
  const choose = (topic: NotificationTopic, channel: NotificationChannel, isWanted: boolean): void => {
    const others = topics[topic].filter((other) => other !== channel);
    setTopics({ ...topics, [topic]: isWanted ? [...others, channel] : others });
  };
  return (
    <InlineForm
      submitLabel="Save my choices"
      change={save}
      onSubmit={() => save.mutate({ topics, slack_member_id: memberId.trim() || null })}
    >
      <table aria-label="What you are told, and how" className="w-full text-sm">
        <thead>
          <tr className="border-b text-xs">
            <td />
            {channels.map((channel) => (
              <th key={channel} className="w-12 px-1 pb-1.5 align-top font-medium sm:w-20">
                {channelLooks[channel].label}
                {!available.includes(channel) && <span className="block font-normal text-muted">off</span>}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="divide-y">
          {(Object.keys(topicLabels) as NotificationTopic[]).map((topic) => (
            <tr key={topic}>
              <th scope="row" className="py-2 text-left font-normal">
                {topicLabels[topic]}
              </th>
              {channels.map((channel) => (
                <td key={channel}>
                  <Checkbox
                    aria-label={`${topicLabels[topic]}: ${channelLooks[channel].label}`}
                    checked={topics[topic].includes(channel)}
                    onChange={(event) => choose(topic, channel, event.target.checked)}
                    className={`justify-center py-2 ${available.includes(channel) ? "" : "opacity-50"}`}
                  />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {available.includes("slack") && (
        <Field
          label="Your Slack member ID"
          optional
          hint="For direct messages. In Slack: Profile, then Copy member ID."
        >
          <TextInput placeholder="U012AB3CD" value={memberId} onChange={(event) => setMemberId(event.target.value)} />
        </Field>
      )}
    </InlineForm>
  );
}

function Tests({ available }: { available: NotificationChannel[] }): ReactNode {
  const test = useChange("test_notification");
  return (
    <>
      <div className="flex flex-wrap items-center gap-2 border-t pt-4">
        <p className="mr-auto text-muted text-sm">Send me a test by</p>
        {available.map((channel) => (
          <Button
            key={channel}
            size="sm"
            icon={Send}
            aria-label={`Send a test by ${channelLooks[channel].label}`}
            busy={test.isPending && test.variables.channel === channel}
            onClick={() => test.mutate({ channel })}
          >
            {channelLooks[channel].label}
          </Button>
        ))}
      </div>
      {test.data && (
        <Notice role="status" tone={test.data.ok ? "ok" : "danger"}>
          <p className="their-text">{test.data.detail}</p>
        </Notice>
      )}
      <ErrorNotice error={test.error} />
    </>
  );
}
