import { notFound } from "@loopgate/spec";
import { waitMs } from "../../platform/signals/wait-for";
import { viewWhenSettled } from "../../runtime/cases/read";
import type { Handler } from "./deps";

export const findCase: Handler<"find_case"> = ({ case_id, wait }, context) =>
  viewWhenSettled(context, case_id, waitMs(wait));

export const getCase: Handler<"get_case"> = async ({ loop_id, case_id, wait }, context) => {
  const view = await viewWhenSettled(context, case_id, waitMs(wait));
  if (view.loop_id !== loop_id) throw notFound("case of this loop");
  return view;
};
