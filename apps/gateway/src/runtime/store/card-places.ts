import { LRUCache } from "lru-cache";
import type { Card } from "./card";

type CardPlace = Pick<Card, "id" | "mind_id" | "loop_id" | "case_id">;

/** Where the open cards that this process committed belong. That never changes, so an answer need not look it up. */
export class CardPlaces {
  private readonly cache = new LRUCache<string, CardPlace>({ max: 2048 });

  get(cardId: string, mindId: string): CardPlace | undefined {
    const place = this.cache.get(cardId);
    return place?.mind_id === mindId ? place : undefined;
  }

  note({ id, mind_id, loop_id, case_id, status }: Card): void {
    if (status === "open") this.cache.set(id, { id, mind_id, loop_id, case_id });
    else this.cache.delete(id);
  }
}
