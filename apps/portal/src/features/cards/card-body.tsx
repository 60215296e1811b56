import { type CardView, earlierTryOf, modelWordsOf } from "@loopgate/spec";
import { Lock, Unplug } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useSession } from "../../api/session";
import { hasContent, isObject } from "../../lib/values";
import { Button } from "../../ui/button";
import { JsonView } from "../../ui/json-view";
import { Notice } from "../../ui/notice";
import { Quoted } from "../../ui/quoted";
import { CardMandate } from "../mandates/card-mandate";
import { AnswerForm } from "./answer-form";
import { Answers } from "./answers";
import { CallHeading } from "./call-heading";
import { ConnectionCard } from "./connection-card";
import { audienceOf, hasApproved } from "./decisions";
import { EarlierCall } from "./earlier-call";
import { GateDetails } from "./gate-details";
import { ModelWords } from "./model-words";

interface CardBodyProps {
  card: CardView;
  onAnswered?(): void;
}

/** All that it takes to decide a card, or to see how it was decided. */
export function CardBody({ card, onAnswered }: CardBodyProps): ReactNode {
  const isOpen = card.status === "open";
  const isApproved = hasApproved(card, useSession().person.email);
  if (card.kind === "connection") return <ConnectionCard card={card} />;
  return (
    <>
      {isOpen && card.rollout === "shadow" && (
        <Notice tone="held">Its loop is in shadow. Whatever you answer, nothing outside is changed.</Notice>
      )}
      {card.action ? <Call card={card} action={card.action} /> : <Words card={card} />}
      {card.action && !(card.can_answer && card.kind === "action") && (
        <JsonView label={card.kind === "action" ? "The call that was asked for" : "What was sent"} value={card.args} />
      )}
      {!card.can_answer && <ModelWords card={card} />}
      <Answers card={card} isFormShown={card.can_answer && !isApproved} />
      {isOpen && (
        <ReadersPart
          key={`${card.card_id}/${isApproved}`}
          card={card}
          isApproved={isApproved}
          onAnswered={onAnswered}
        />
      )}
    </>
  );
}

function ReadersPart({ card, isApproved, onAnswered }: CardBodyProps & { isApproved: boolean }): ReactNode {
  const [isRethinking, setRethinking] = useState(false);
  const answered = (): void => {
    setRethinking(false);
    onAnswered?.();
  };
  if (!card.can_answer) return <Notice icon={Lock}>This is for {audienceOf(card)} to answer.</Notice>;
  if (!isApproved || isRethinking) return <AnswerForm card={card} onAnswered={answered} />;
  return (
    <Notice
      tone="ok"
      action={
        <Button size="sm" onClick={() => setRethinking(true)}>
          Change my answer
        </Button>
      }
    >
      You have approved. It now waits for someone else.
    </Notice>
  );
}

function Words({ card }: { card: CardView }): ReactNode {
  return (
    <>
      <Quoted source={`From the ${card.goal_id ? "goal" : "loop"} ${card.subject}`}>
        <p className="font-medium text-lg">{card.question}</p>
      </Quoted>
      {card.kind === "gate" && isObject(card.details) ? (
        <GateDetails details={card.details} isOpen={card.status === "open"} />
      ) : (
        hasContent(card.details) && <JsonView label="Details" value={card.details} />
      )}
    </>
  );
}

function Call({ card, action }: { card: CardView; action: string }): ReactNode {
  const { kind, details, question, status } = card;
  const earlier = earlierTryOf(card);
  const cause = isObject(details) && typeof details.cause === "string" ? details.cause : undefined;
  return (
    <>
      <div className="grid gap-1">
        <p className="text-lg">
          <CallHeading action={action} effect={card.effect} />
        </p>
        {!earlier && question !== `Call ${action}?` && <p className="their-text">{question}</p>}
      </div>
      <CardMandate card={card} />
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
      {earlier && <EarlierCall card={card} earlier={earlier} />}
      {!cause && !earlier && modelWordsOf(card) === undefined && hasContent(details) && (
        <JsonView label="Details" value={details} />
      )}
    </>
  );
}
