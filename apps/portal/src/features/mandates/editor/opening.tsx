import {
  type ActionView,
  actionUses,
  type CardView,
  callAsSent,
  connectionOfCall,
  type LoopView,
  type Mandate,
  type MandateView,
  type Starter,
  type TriedCall,
  widenMandate,
} from "@loopgate/spec";
import { useQuery } from "@tanstack/react-query";
import { useNavigate, useSearch } from "@tanstack/react-router";
import { type ReactNode, useState } from "react";
import { gateway } from "../../../api/client";
import { Loaded } from "../../../ui/states";
import type { Origin } from "../search";
import { type KnownAction, knowAction, outlineOf } from "./actions";
import { Editor } from "./editor";
import { type Form, formOf } from "./form";
import { OriginMenu } from "./origin-menu";
import { WideningNotice } from "./widening";

const NOTHING_ALLOWED: Mandate = { allow: [], otherwise: "ask", starters: "owner", agent_starts: false };

interface Materials {
  current: MandateView;
  draft: Mandate;
  actions: Map<string, KnownAction>;
  /** For a card: the mandate that covers its call, if any can. */
  widened: Mandate | undefined;
}

/** Reads once all that the editor starts from. What changes after that must not change what is being typed. */
export function Opening({ loop }: { loop: LoopView }): ReactNode {
  const { from, card } = useSearch({ from: "/shell/loops/$loop_id/mandate" });
  const navigate = useNavigate({ from: "/loops/$loop_id/mandate" });
  const [readings, setReadings] = useState(0);
  const materials = useQuery({
    queryKey: ["mandate editor", { loop_id: loop.loop_id, card, readings }],
    queryFn: () => gather(loop, card),
    staleTime: "static",
    gcTime: 0,
  });
  return (
    <Loaded query={materials}>
      {({ current, draft, actions, widened }) => {
        const mandates = {
          current: current.mandate,
          suggestion: loop.suggested_mandate,
          draft: draft.allow.length > 0 ? draft : null,
          outline: NOTHING_ALLOWED,
        };
        const offered = (Object.keys(mandates) as Origin[]).filter((origin) => mandates[origin]);
        const origin = offered.find((one) => one === from) ?? offered[0] ?? "outline";
        const start = (): Form => {
          if (card) return formOf(widened ?? current.mandate ?? NOTHING_ALLOWED);
          const form = formOf(mandates[origin] ?? NOTHING_ALLOWED);
          const used = [...actions.values()].filter(({ written }) => written.length > 0);
          return origin === "outline" ? { ...form, allow: used.flatMap(outlineOf) } : form;
        };
        const reload = (): void => {
          setReadings(readings + 1);
          void navigate({ search: { card }, replace: true });
        };
        return (
          <Editor key={`${origin} ${readings}`} {...{ loop, current, actions, start }} cardId={card} onReload={reload}>
            {card ? (
              <WideningNotice before={current.mandate ?? NOTHING_ALLOWED} after={widened} isFirst={!current.mandate} />
            ) : (
              <OriginMenu loop={loop} origin={origin} offered={offered} />
            )}
          </Editor>
        );
      }}
    </Loaded>
  );
}

async function gather(loop: LoopView, cardId: string | undefined): Promise<Materials> {
  const { loop_id, spec, suggested_mandate } = loop;
  const [current, { mandate: draft }, { calls }, card] = await Promise.all([
    gateway.call("get_mandate", { loop_id }),
    gateway.call("draft_mandate", { loop_id }),
    gateway.call("try_mandate", { loop_id, mandate: {} }),
    cardId === undefined ? undefined : gateway.call("get_card", { card_id: cardId }),
  ]);
  const allowed = [current.mandate, suggested_mandate, draft].flatMap((mandate) => mandate?.allow ?? []);
  const ids = new Set([...actionUses(spec), ...allowed].map(({ action }) => action));
  const views = (await Promise.all([...ids].map(findAction))).flatMap((view) => view ?? []);
  const seen: Pick<TriedCall, "action" | "args">[] = card?.action
    ? [...calls, { action: card.action, args: card.args }]
    : calls;
  const changing = views.filter(({ effect }) => effect !== "read_only");
  const actions = new Map(changing.map((view) => [view.action_id, knowAction(view, spec, seen)]));
  return { current, draft, actions, widened: card && (await widenFor(card, loop, current, actions)) };
}

/** It searches, since a mandate may name an action that is gone. */
async function findAction(id: string): Promise<ActionView | undefined> {
  for await (const view of gateway.list("list_actions", { search: id, limit: 200 })) {
    if (view.action_id === id) return view;
  }
  return undefined;
}

async function widenFor(
  { action, args, case_id }: CardView,
  loop: LoopView,
  { mandate, usage }: MandateView,
  actions: Materials["actions"],
): Promise<Mandate | undefined> {
  const view = actions.get(action ?? "")?.view;
  if (!view || !case_id) return undefined;
  const connection = connectionOfCall({ actions: new Map([[view.action_id, view]]) }, view.action_id, args);
  const call = callAsSent(view.action_id, args, view.args_schema);
  return widenMandate(mandate ?? NOTHING_ALLOWED, call, { usage, connection, starter: await starterOf(case_id, loop) });
}

/** A case does not say whose agent started it, so the owner's is assumed: that widens least. */
async function starterOf(case_id: string, { owner_id }: LoopView): Promise<Starter | undefined> {
  const { started_by, trigger } = await gateway.call("find_case", { case_id });
  if (trigger.source !== "manual" || !started_by) return undefined;
  const byAgent = started_by.kind === "agent";
  if (byAgent || started_by.id === owner_id) return { names: ["owner"], byAgent };
  for await (const { person_id, email, teams } of gateway.list("list_people", { limit: 200 })) {
    if (person_id === started_by.id) return { names: [email, ...teams.map((team) => `team:${team}`)], byAgent };
  }
  return undefined;
}
