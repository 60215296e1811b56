import type { Feature } from "../../platform/operations/feature";
import { answerCard } from "./answer";
import type { Deps } from "./deps";
import { getInbox } from "./inbox";
import { getCard, listCards } from "./read";

export const cards: Feature<Deps> = {
  handlers: { list_cards: listCards, get_card: getCard, answer_card: answerCard, get_inbox: getInbox },
};
