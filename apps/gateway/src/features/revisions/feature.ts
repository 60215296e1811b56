import type { Feature } from "../../platform/operations/feature";
import type { Deps } from "./deps";
import { getRevisionDiff } from "./diff";
import { previewRevision } from "./preview";
import { deleteRegression, listRegressions, pinRegression } from "./regressions";
import { getReplay, replayLoop } from "./replay";
import { retryCase } from "./retry";
import { simulateLoop } from "./simulate";

export const revisions: Feature<Deps> = {
  handlers: {
    loop_simulate: simulateLoop,
    pin_regression: pinRegression,
    list_regressions: listRegressions,
    delete_regression: deleteRegression,
    preview_revision: previewRevision,
    get_replay: getReplay,
    get_revision_diff: getRevisionDiff,
  },
  acts: { loop_replay: replayLoop, case_retry: retryCase },
};
