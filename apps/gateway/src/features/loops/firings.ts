import type { FiringView } from "@loopgate/spec";
import { toInstant } from "../../platform/clock";
import { earlierThan, toPage } from "../../platform/db/paging";
import { findProgram } from "../../runtime/store/find-program";
import type { Handler } from "./deps";

export const listFirings: Handler<"list_firings"> = async (input, context) => {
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
