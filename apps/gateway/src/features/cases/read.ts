import { notFound } from "@loopgate/spec";
import { waitMs } from "../../platform/signals/wait-for";
import { findCaseRow, viewWhenSettled } from "../../runtime/cases/read";
import type { Handler } from "./deps";

export const findCase: Handler<"find_case"> = ({ case_id, wait }, context) =>
  viewWhenSettled(context, case_id, waitMs(wait));

export const getCase: Handler<"get_case"> = async ({ loop_id, case_id, wait }, context) => {
  if (loop_id !== undefined && (await findCaseRow(context, case_id)).loopId !== loop_id)
    throw notFound("case of this loop");
  return viewWhenSettled(context, case_id, waitMs(wait));
};
