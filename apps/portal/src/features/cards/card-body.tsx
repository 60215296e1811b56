import type { CardView } from "@loopgate/spec";
import { Unplug } from "lucide-react";
import type { ReactNode } from "react";
import { hasContent, isObject } from "../../lib/values";
import { JsonView } from "../../ui/json-view";
import { Notice } from "../../ui/notice";
import { Quoted } from "../../ui/quoted";
import { AnswerForm } from "./answer-form";
import { Answers } from "./answers";
import { CallHeading } from "./call-heading";

/** All that it takes to decide a card, or to see how it was decided. */
export function CardBody({ card, onAnswered }: { card: CardView; onAnswered?(): void }): ReactNode {
  const isOpen = card.status === "open";
  return (
    <>
      {isOpen && card.rollout === "shadow" && (
        <Notice tone="held">This is a rehearsal in shadow. Whatever you answer, nothing outside is changed.</Notice>
      )}
      {card.action ? <Call card={card} action={card.action} /> : <Words card={card} />}
      {card.action && !(isOpen && card.kind === "action") && (
        <JsonView label={card.kind === "action" ? "The call that was asked for" : "What was sent"} value={card.args} />
      )}
      <Answers card={card} />
      {isOpen && <AnswerForm key={card.card_id} card={card} onAnswered={onAnswered} />}
    </>
  );
}

function Words({ card }: { card: CardView }): ReactNode {
  return (
    <>
      <Quoted source={`From the ${card.goal_id ? "goal" : "loop"} ${card.subject}`}>
        <p className="font-medium text-lg">{card.question}</p>
      </Quoted>
      {hasContent(card.details) && <JsonView label="Details" value={card.details} />}
    </>
  );
}

function Call({ card, action }: { card: CardView; action: string }): ReactNode {
  const { kind, details, question, status } = card;
  const cause = isObject(details) && typeof details.cause === "string" ? details.cause : undefined;
  return (
    <>
      <div className="grid gap-1">
        <p className="text-lg">
          <CallHeading action={action} effect={card.effect} />
        </p>
        {question !== `Call ${action}?` && <p className="their-text">{question}</p>}
      </div>
      {kind === "uncertain" && status === "open" && (
        <Notice tone="warn" title="Look in the other service before you answer">
          If the call did arrive, sending it again does it twice.
        </Notice>
      )}
      {cause && (
        <Quoted source="What went wrong" icon={Unplug}>
          {cause}
        </Quoted>
      )}
      {!cause && hasContent(details) && <JsonView label="Details" value={details} />}
    </>
  );
}
