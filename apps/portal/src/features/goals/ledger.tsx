import type { GoalDetail } from "@loopgate/spec";
import type { ReactNode } from "react";
import { humanize } from "../../lib/format";
import { Panel } from "../../ui/page";
import { Entries, Entry, TitledBullets } from "./entries";
import { entryLooks } from "./looks";

export function Ledger({ goal: { ledger, coverage, risks, blockers } }: { goal: GoalDetail }): ReactNode {
  const textsOf = (entries: { text: string }[]): string[] => entries.map(({ text }) => text);
  return (
    <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-2">
      <Panel flush title="Candidates" description="Work it found. Those of high or medium value must be settled.">
        <Entries items={ledger} none="The agent has listed none.">
          {({ id, text, status, value, reason }) => (
            <Entry key={id} look={entryLooks[status]} title={text} remarks={[`${humanize(value)} value`, reason]} />
          )}
        </Entries>
      </Panel>
      <Panel flush title="Coverage" description="What it means to look at. Each must be covered or rejected.">
        <Entries items={coverage} none="The agent has listed nothing.">
          {({ id, text, status, evidence, reason }) => (
            <Entry key={id} look={entryLooks[status]} title={text} remarks={[evidence, reason]} />
          )}
        </Entries>
      </Panel>
      {risks.length + blockers.length > 0 && (
        <Panel title="Risks and blockers" className="lg:col-span-2">
          <TitledBullets title="Risks that remain" lines={textsOf(risks)} />
          <TitledBullets title="Blockers" lines={textsOf(blockers.filter(({ cleared }) => !cleared))} />
          <TitledBullets
            title="Blockers that were answered"
            lines={textsOf(blockers.filter(({ cleared }) => cleared))}
          />
        </Panel>
      )}
    </div>
  );
}
