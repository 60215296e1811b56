import type { CardView, LoopView } from "@loopgate/spec";
import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useOperation } from "../../api/queries";
import { buttonClass } from "../../ui/button";
import { Panel } from "../../ui/page";
import { cardKindLooks } from "../../ui/status";
import { CardBody } from "../cards/card-body";
import { CardBadges, CardByline, WhatLedHere } from "../cards/card-context";
import { LifecycleButton } from "../loops/lifecycle-button";
import { LoopBadges } from "../loops/state";
import { ProposersWords, Summary, Warnings } from "../loops/summary";
import type { Item } from "./items";

/** Each half reads its subject afresh, so it shows the outcome if someone else decides first. */
export function Preview({ item, onDecided }: { item: Item; onDecided(): void }): ReactNode {
  return (
    <section
      aria-label="Current item"
      className="sticky top-5 grid max-h-[calc(100dvh-2.5rem)] auto-rows-max grid-cols-1 gap-5 overflow-y-auto"
    >
      {item.card ? (
        <CardPreview listed={item.card} onDecided={onDecided} />
      ) : (
        <ProposalPreview listed={item.loop} onDecided={onDecided} />
      )}
    </section>
  );
}

function CardPreview({ listed, onDecided }: { listed: CardView; onDecided(): void }): ReactNode {
  const { card_id } = listed;
  const card = useOperation("get_card", { card_id }).data ?? listed;
  const actions = (
    <>
      <CardBadges card={card} />
      <Link to="/cards/$card_id" params={{ card_id }} className={buttonClass({ size: "sm" })}>
        Open
      </Link>
    </>
  );
  return (
    <>
      <Panel title={cardKindLooks[card.kind].label} description={<CardByline card={card} />} actions={actions}>
        <CardBody card={card} onAnswered={onDecided} />
      </Panel>
      <WhatLedHere card={card} />
    </>
  );
}

function ProposalPreview({ listed, onDecided }: { listed: LoopView; onDecided(): void }): ReactNode {
  const { loop_id } = listed;
  const loop = useOperation("get_loop", { loop_id }).data ?? listed;
  const isRevision = loop.spec.supersedes !== null;
  return (
    <Panel
      title={loop.name}
      actions={<LoopBadges loop={loop} />}
      description={`${isRevision ? `Version ${loop.version}` : "A new loop"}, proposed by ${loop.proposer.name}`}
    >
      <Summary loop={loop} />
      <Warnings loop={loop} />
      <ProposersWords loop={loop} />
      <div className="flex flex-wrap gap-2 border-t pt-4">
        {!isRevision && <LifecycleButton loop={loop} act="loop_approve" variant="primary" onDone={onDecided} />}
        <Link
          to="/loops/$loop_id"
          params={{ loop_id }}
          className={buttonClass({ variant: isRevision ? "primary" : "secondary" })}
        >
          {isRevision ? "Review the changes" : "See its steps"}
        </Link>
        <LifecycleButton loop={loop} act="loop_reject" onDone={onDecided} />
      </div>
    </Panel>
  );
}
