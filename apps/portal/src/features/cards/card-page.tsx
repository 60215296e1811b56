import type { CardView } from "@loopgate/spec";
import { Link, useParams } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useOperation } from "../../api/queries";
import { Page, Panel } from "../../ui/page";
import { Loaded } from "../../ui/states";
import { cardKindLooks } from "../../ui/status";
import { CardBody } from "./card-body";
import { CardBadges, CardByline, WhatLedHere } from "./card-context";

export function CardPage(): ReactNode {
  const { card_id } = useParams({ from: "/shell/cards/$card_id" });
  return <Loaded query={useOperation("get_card", { card_id })}>{(card) => <Card card={card} />}</Loaded>;
}

function Card({ card }: { card: CardView }): ReactNode {
  return (
    <Page
      narrow
      title={cardKindLooks[card.kind].label}
      trail={[
        <Link key="inbox" to="/">
          Inbox
        </Link>,
      ]}
      badges={<CardBadges card={card} />}
      subtitle={<CardByline card={card} />}
    >
      <Panel>
        <CardBody card={card} />
      </Panel>
      <WhatLedHere card={card} />
    </Page>
  );
}
