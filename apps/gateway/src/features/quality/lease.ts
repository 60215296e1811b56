import type { CaseState } from "@loopgate/engine";
import type { MindCatalog } from "../../catalog/actions/mind-catalog";
import type { Services } from "../../main/services";
import type { LockedLineage } from "../../runtime/store/locked-lineage";
import type { StoredCase } from "../../runtime/store/stored-case";
import type { DueRow } from "../../runtime/store/sweep-due";
import { changeCase } from "./score";

export const JUDGE_TIMEOUT_MS = 120_000;
const LEASE_MS = JUDGE_TIMEOUT_MS + 10_000;

/**
 * One worker's hold on the scoring of a case. It is the case's `score_at`, moved into the future: should the worker
 * die, the case falls due again, and whoever takes it then moves that instant on and so ends this hold.
 */
export class Lease {
  private constructor(
    private readonly services: Services,
    readonly row: DueRow,
    readonly state: CaseState,
    readonly catalog: MindCatalog,
    private until: number,
  ) {}

  /** Undefined if another worker was quicker. */
  static take(services: Services, row: DueRow): Promise<Lease | undefined> {
    return changeCase(services, row, (lineage, stored) => {
      if (stored.scoreAt === null || stored.scoreAt > lineage.now) return undefined;
      const scoreAt = lineage.now + LEASE_MS;
      lineage.putCase({ ...stored, scoreAt });
      return new Lease(services, row, stored.state, lineage.catalog, scoreAt);
    });
  }

  /** Renews the lease and runs a change under it. Undefined if it was lost. */
  change<Result>(run: (lineage: LockedLineage, stored: StoredCase) => Result): Promise<Result | undefined> {
    return changeCase(this.services, this.row, (lineage, stored) => {
      if (stored.scoreAt !== this.until) return undefined;
      const renewed = { ...stored, scoreAt: lineage.now + LEASE_MS };
      lineage.putCase(renewed);
      lineage.afterCommit(() => {
        this.until = renewed.scoreAt;
      });
      return run(lineage, renewed);
    });
  }
}
