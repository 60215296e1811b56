import { useNavigate, useSearch } from "@tanstack/react-router";
import { CheckCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useOperation } from "../../api/queries";
import { useSession } from "../../api/session";
import { Page, Panel } from "../../ui/page";
import { Empty, Loaded } from "../../ui/states";
import { Segmented } from "../../ui/tabs";
import { GettingStarted } from "../loops/getting-started";
import { type Item, itemsOf } from "./items";
import { JustApproved } from "./just-approved";
import { KeysMadeForMe } from "./keys-made-for-me";
import { Triage } from "./triage";
import { useInbox } from "./use-inbox";

const scopes = [
  { value: "me", label: "For me" },
  { value: "everyone", label: "Everyone" },
] as const;

export function InboxPage(): ReactNode {
  const scope = useSearch({ from: "/shell/" }).for ?? "me";
  const navigate = useNavigate();
  const { email } = useSession().person;
  const inbox = useInbox(scope === "everyone");
  const [lastLoopId, setLastLoopId] = useState<string>();
  const remember = (decided: Item[]): void => setLastLoopId(decided.at(-1)?.loop?.loop_id ?? lastLoopId);
  const choose = (value: typeof scope): void => {
    void navigate({ to: "/", search: { for: value === "me" ? undefined : value }, replace: true });
  };
  return (
    <Page title="Inbox" actions={<Segmented label="Whose inbox" value={scope} choices={scopes} onChange={choose} />}>
      <KeysMadeForMe />
      {lastLoopId && <JustApproved loopId={lastLoopId} />}
      <Loaded query={inbox}>
        {(data) =>
          data.cards.length + data.proposals.length > 0 ? (
            <Triage key={scope} items={itemsOf(data, email)} total={data.count} onDecided={remember} />
          ) : (
            <NothingWaits />
          )
        }
      </Loaded>
    </Page>
  );
}

function NothingWaits(): ReactNode {
  return (
    <Loaded query={useOperation("list_loops", { limit: 1 })}>
      {({ items }) =>
        items.length === 0 ? (
          <GettingStarted />
        ) : (
          <Panel>
            <Empty icon={CheckCheck} title="Nothing is waiting">
              Proposals, questions and calls to approve appear here the moment they need an answer.
            </Empty>
          </Panel>
        )
      }
    </Loaded>
  );
}
