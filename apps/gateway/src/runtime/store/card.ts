import type { CardAnswer, CardKind, CardStatus, Effect, Input, Json, PickRow, Rollout } from "@loopgate/spec";

/** What a card shows. It is fixed when the card opens, so what is approved is what was seen. Only a demotion moves `rollout`. */
export interface CardContent {
  /** The name of the loop or goal. */
  subject: string;
  question: string;
  details?: Json;
  fields?: Input[];
  pick?: PickRow[] | undefined;
  action?: string | null;
  effect?: Effect | null;
  args?: Json;
  reason?: string | undefined;
  rollout?: Rollout;
  gate?: string;
}

/** A row of `cards`, with its instants as ISO text. */
export interface Card {
  id: string;
  mind_id: string;
  kind: CardKind;
  loop_id: string | null;
  case_id: string | null;
  step: number | null;
  goal_id: string | null;
  owner_id: string;
  audience: string[];
  approvals: number;
  content: CardContent;
  status: CardStatus;
  answers: CardAnswer[];
  created_at: string;
  expires_at: string | null;
  closed_at: string | null;
}

type Instant = Date | string;
export type CardRow = Record<keyof Card, unknown> & {
  created_at: Instant;
  expires_at: Instant | null;
  closed_at: Instant | null;
};

/** From Prisma's row, or from the row as JSON. */
export function cardOf(row: CardRow): Card {
  const iso = (at: Instant | null): string | null => at && new Date(at).toISOString();
  return {
    ...row,
    created_at: iso(row.created_at),
    expires_at: iso(row.expires_at),
    closed_at: iso(row.closed_at),
  } as Card;
}
