import { mandateSchema, Tally } from "@loopgate/spec";
import { Run, START } from "./run";

export const upTo = (at_most, limits) => ({
  allow: [{ action: "refund", where: [{ arg: "amount", at_most }], limits }],
});

function inForceOf(mandate, tally, clock, more = {}) {
  return {
    terms: mandateSchema.parse(mandate),
    isAsPut: () => true,
    used: (rollout, charge) => tally.used(rollout, charge, clock.now),
    knows: () => true,
    ...more,
  };
}

/** A case that the owner started under a mandate. Cases that are given one `tally` share its limits. */
export class MandatedRun extends Run {
  constructor(program, { mandate, inForce, tally = new Tally(), start, world, ...options }) {
    const clock = { now: world?.now ?? START };
    const given = { ...world, mandate: inForceOf(mandate, tally, clock, inForce), tally };
    super(program, { ...options, start: { starter: ["owner"], ...start }, world: given });
    this.under(mandate, inForce);
  }

  /** Puts another mandate. */
  under(mandate, inForce) {
    return this.with({ mandate: inForceOf(mandate, this.world.tally, this.world, inForce) });
  }

  apply(transition) {
    for (const { type, rollout, charges, at } of transition.commands) {
      if (type === "count_call") this.world.tally.add(rollout, charges, at);
    }
    return super.apply(transition);
  }

  get counted() {
    return this.commands.filter(({ type }) => type === "count_call");
  }
}
