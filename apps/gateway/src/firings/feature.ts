import type { FiringView } from "@loopgate/spec";
import type { Feature, Handler } from "../api/feature";
import { toInstant } from "../clock";
import { earlierThan, toPage } from "../db/paging";
import { findProgram } from "../store/find-program";
import { queuedDeliveries } from "./deliveries";
import { slots } from "./slots";

const listFirings: Handler<"list_firings"> = async (input, context) => {
  const { lineageId } = await findProgram(context, input.loop_id);
  const rows = await context.db.firing.findMany({
    where: { loop_id: input.loop_id, seq: earlierThan(input) },
    omit: { trigger: true },
    orderBy: { seq: "desc" },
    take: input.limit + 1,
  });
  return toPage(
    rows,
    input,
    (row) => String(row.seq),
    (row) => ({
      firing_id: `${lineageId}.${row.seq}`,
      source: row.source as FiringView["source"],
      due_at: toInstant(row.due_at),
      last_due_at: toInstant(row.last_due_at),
      result: row.result as FiringView["result"],
      reason: row.reason,
      count: row.count,
      case_id: row.case_id,
    }),
  );
};

export const firings: Feature = { handlers: { list_firings: listFirings }, duties: [slots, queuedDeliveries] };
