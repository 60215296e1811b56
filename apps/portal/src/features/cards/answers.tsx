import { type CardAnswer, type CardView, describeDecision, standingApprovals, standingPicks } from "@loopgate/spec";
import { CircleCheck, CircleX, User, Users } from "lucide-react";
import type { ReactNode } from "react";
import { describeKey } from "../../lib/keys";
import { hasContent } from "../../lib/values";
import { JsonView } from "../../ui/json-view";
import { Notice } from "../../ui/notice";
import { Quoted } from "../../ui/quoted";
import { LocalTime } from "../../ui/time";
import { PickList } from "./pick-list";

/** Who decided what, and when; or why nobody did. */
export function Answers({ card, isFormShown }: { card: CardView; isFormShown: boolean }): ReactNode {
  const closed = card.closed_at && <LocalTime at={card.closed_at} />;
  const last = card.status === "answered" ? card.answers.at(-1)?.decision : undefined;
  const wasHeld = card.action !== null && card.rollout === "shadow" && (last === "approve" || last === "retry");
  return (
    <>
      {card.pick && !isFormShown && <PickList rows={card.pick} picked={standingPicks(card) ?? []} />}
      {card.status === "expired" && <Notice title="Expired">Time ran out on {closed}, with no decision.</Notice>}
      {card.status === "withdrawn" && (
        <Notice title="Withdrawn">
          It stopped needing an answer on {closed}. Nobody refused it.
          {card.kind === "uncertain" && " The call may still have arrived."}
        </Notice>
      )}
      {card.status === "open" && card.approvals > 1 && (
        <Notice tone="accent" icon={Users} title={`${standingApprovals(card).length} of ${card.approvals} approvals`}>
          One rejection decides it.
          {(card.fields.length > 0 || card.pick) &&
            ` Changing a ${card.pick ? "tick or a " : ""}value voids the approvals so far.`}
        </Notice>
      )}
      {card.answers.length > 0 && (
        <ul aria-label="Answers" className="grid grid-cols-1 gap-3 border-t pt-4">
          {card.answers.map((answer) => (
            <Answer key={answer.by + answer.at} answer={answer} isInForm={isFormShown} />
          ))}
        </ul>
      )}
      {wasHeld && <Notice tone="held">The loop was in shadow, so this call was held and not sent.</Notice>}
    </>
  );
}

/** `isInForm`: the reader's own form holds these values, so they are not shown twice. */
function Answer({ answer, isInForm }: { answer: CardAnswer; isInForm: boolean }): ReactNode {
  const { decision, by, by_name, key, at, note, values, args, output, voided } = answer;
  const isNo = decision === "reject" || decision === "cancel";
  return (
    <li className="flex gap-2.5">
      {isNo ? (
        <CircleX className="mt-0.75 text-danger" />
      ) : (
        <CircleCheck className={`mt-0.75 ${voided ? "text-muted" : "text-ok"}`} />
      )}
      <div className="grid min-w-0 flex-1 grid-cols-1 gap-2">
        <p className="flex flex-wrap items-baseline gap-x-2">
          <span title={by} className="wrap-anywhere font-medium">
            {describeDecision(decision)} by {by_name}
          </span>
          <span className="text-muted text-sm">
            <LocalTime at={at} />
            {voided && " · no longer counts, since the values were changed"}
          </span>
        </p>
        {key && <p className="wrap-anywhere text-sm text-warn">Not in the portal: {describeKey(key)}</p>}
        {note && (
          <Quoted source="Their note" icon={User}>
            {note}
          </Quoted>
        )}
        {values && hasContent(values) && !voided && !isInForm && <JsonView label="Their values" value={values} />}
        {output !== undefined && <JsonView label="What they say it gave back" value={output} />}
        {args && <JsonView label="The call as they edited it" value={args} />}
      </div>
    </li>
  );
}
