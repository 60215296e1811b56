import {
  connectionsUsed,
  describeMandate,
  draftMandate,
  type MandateVerdict,
  type TriedCall,
  tryMandate,
} from "@loopgate/spec";
import { loadDirectory } from "../../platform/access/directory";
import { checkedMandate } from "../../runtime/loops/checked-mandate";
import { findProgram } from "../../runtime/store/find-program";
import type { Handler } from "./deps";
import { heldOrSent, turnedDown } from "./history";
import { liveSpecs } from "./read";

export const tryOnHistory: Handler<"try_mandate"> = async ({ loop_id, mandate: draft }, context) => {
  const { db, catalogs, principal } = context;
  const { lineageId } = await findProgram(context, loop_id);
  const catalog = await catalogs.current(principal.mindId);
  const specs = await liveSpecs(db, lineageId);
  const { mandate, warnings } = await checkedMandate(db, catalog, draft, { field: "mandate", specs });
  const past = await heldOrSent(context, catalog, lineageId);
  const verdicts = tryMandate(mandate, past);
  const calls = past.map(({ row: { case_id, loop_id, step }, call, rollout }, index): TriedCall => {
    const place = { case_id, loop_id, step_id: step.id, at: step.started_at, rollout };
    return { ...place, action: call.action, args: step.args, ...(verdicts[index] as MandateVerdict) };
  });
  const count = (wanted: string): number => calls.filter(({ verdict }) => verdict === wanted).length;
  return {
    run: count("run"),
    ask: count("ask"),
    refuse: count("refuse"),
    calls,
    text: describeMandate(mandate),
    warnings,
  };
};

export const draftFromHistory: Handler<"draft_mandate"> = async ({ loop_id }, context) => {
  const { db, catalogs, principal } = context;
  const { lineageId } = await findProgram(context, loop_id);
  const catalog = await catalogs.current(principal.mindId);
  const { emails } = await loadDirectory(db, principal.mindId);
  const specs = await liveSpecs(db, lineageId);
  // A mandate that named an action, a connection or a person that has gone could not be put.
  const isThere = (connection: string | undefined): boolean => !connection || catalog.connections.has(connection);
  const past = (await heldOrSent(context, catalog, lineageId))
    .filter(({ call, connection }) => catalog.actions.has(call.action) && isThere(connection))
    .filter(({ starter }) => !starter || starter.names.some((name) => name === "owner" || emails.has(name)));
  const mandate = draftMandate({
    past,
    rejected: await turnedDown(context, catalog, lineageId),
    connections: specs.flatMap((spec) => connectionsUsed(spec, catalog)).filter(isThere),
  });
  return { mandate, text: describeMandate(mandate) };
};
