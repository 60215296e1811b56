import type { CatalogChangeDeps } from "../catalog/actions/change-catalog";
import type { CallDeps } from "../catalog/actions/invocation";
import type { Deps as CardsDeps } from "../features/cards/deps";
import { answerGate } from "../features/goals/answer-gate";
import { goalRun } from "../features/goals/goal-run";
import type { Deps as IdentityDeps } from "../features/identity/deps";
import { mailInvitation, mailSignInLink } from "../features/notifications/direct";
import type { Deps as SessionsDeps } from "../features/sessions/deps";
import { actsOf } from "../platform/operations/feature";
import { pauseLoopsWithChangedActions } from "../runtime/loops/changed-actions";
import { features } from "./features";
import type { Services } from "./services";

/** What a part needs of one above it or beside it, which it may not import. */
export interface Links
  extends Pick<CallDeps, "runGoal">,
    Pick<CatalogChangeDeps, "afterCatalogChange">,
    Pick<CardsDeps, "answerGate">,
    Pick<IdentityDeps, "act" | "mailInvitation">,
    Pick<SessionsDeps, "mailSignInLink"> {}

export function linksOf(services: () => Services): Links {
  const acts = actsOf(features);
  return {
    runGoal: (invocation) => goalRun(services(), invocation),
    afterCatalogChange: (mindId) => pauseLoopsWithChangedActions(services(), mindId),
    answerGate: (cardId, input, caller) => answerGate(cardId, input, { ...services(), ...caller }),
    act: (input, caller) => acts[input.action](input, { ...services(), ...caller }),
    mailSignInLink: (mail) => mailSignInLink(services(), mail),
    mailInvitation: (caller, invitation) => mailInvitation({ ...services(), ...caller }, invitation),
  };
}
