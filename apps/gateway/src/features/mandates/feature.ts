import type { Feature } from "../../platform/operations/feature";
import type { Deps } from "./deps";
import { getMandate } from "./read";
import { draftFromHistory, tryOnHistory } from "./trials";
import { deleteMandate, putMandate } from "./write";

export const mandates: Feature<Deps> = {
  handlers: {
    get_mandate: getMandate,
    put_mandate: putMandate,
    delete_mandate: deleteMandate,
    try_mandate: tryOnHistory,
    draft_mandate: draftFromHistory,
  },
};
