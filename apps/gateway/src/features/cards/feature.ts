import type { Feature } from "../../platform/operations/feature";
import { answerCard } from "./answer";
import { getInbox } from "./inbox";
import { getCard, listCards } from "./read";

export const cards: Feature = {
  handlers: { list_cards: listCards, get_card: getCard, answer_card: answerCard, get_inbox: getInbox },
};
