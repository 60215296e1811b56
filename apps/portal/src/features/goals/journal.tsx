import type { GoalDetail } from "@loopgate/spec";
import { describeDecision } from "@loopgate/spec";
import { Flag, NotebookPen, PenLine, Scale, User, Wrench } from "lucide-react";
import type { ReactNode } from "react";
import { formatInstant, humanize } from "../../lib/format";
import { toText } from "../../lib/values";
import { Panel } from "../../ui/page";
import type { Look } from "../../ui/status";
import { Entries, Entry } from "./entries";
import { phaseWords } from "./looks";

interface Line {
  at: string;
  look: Look;
  text: string;
}

/** The agent's notes, with the fixes, verdicts and people's answers that came between them. Newest first. */
function linesOf({ journal, fixes, verdicts, answers, amendments, history }: GoalDetail): Line[] {
  const line = (at: string, look: Look, text: string): Line => ({ at, look, text });
  return [
    ...journal.map(({ at, phase, text }) =>
      line(at, { label: `Note in ${phaseWords[phase]}`, tone: "neutral", icon: NotebookPen }, text),
    ),
    ...fixes.map(({ at, summary }) => line(at, { label: "Fix", tone: "neutral", icon: Wrench }, summary)),
    ...verdicts.map(({ at, lens, verdict, reason }) => {
      const tone = verdict === "pass" ? "ok" : "danger";
      return line(at, { label: `${humanize(lens)} review: ${verdict}`, tone, icon: Scale }, reason);
    }),
    ...answers.map(({ at, by, gate, decision, note }) => {
      const text = `${describeDecision(decision)} by ${by.name}${note ? `: ${note}` : ""}`;
      return line(at, { label: `${humanize(gate)} gate`, tone: "accent", icon: User }, text);
    }),
    ...amendments.map(({ at, by, what, from, to }) => {
      const text = `${by.name} changed ${what} from ${toText("string", from)} to ${toText("string", to)}`;
      return line(at, { label: "Amendment", tone: "accent", icon: PenLine }, text);
    }),
    ...(history?.decisions ?? []).map(({ at, asked, decision, reason }) => {
      const label = asked === decision ? `Decided: ${decision}` : `Asked for ${asked}, and was sent back`;
      return line(at, { label, tone: decision === "done" ? "ok" : "warn", icon: Flag }, reason);
    }),
  ]
    .sort((a, b) => a.at.localeCompare(b.at))
    .reverse();
}

export function Journal({ goal }: { goal: GoalDetail }): ReactNode {
  return (
    <Panel flush>
      <Entries items={linesOf(goal)} none="Nothing yet. The agent adds a note each time it saves its place.">
        {({ at, look, text }, position) => (
          <Entry key={position} look={look} title={text} remarks={[formatInstant(at)]} />
        )}
      </Entries>
    </Panel>
  );
}
