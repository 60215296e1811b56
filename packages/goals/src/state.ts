import type {
  Actor,
  Amendment,
  BacklogItem,
  BacklogItemView,
  Blocker,
  BudgetName,
  Candidate,
  Criterion,
  DecisionRecord,
  Evidence,
  Fix,
  Follows,
  GateAnswer,
  GateKind,
  GoalDetail,
  GoalStart,
  GoalStepResult,
  GoalWait,
  JournalEntry,
  MetricRun,
  PanelVerdict,
  Phase,
  PlanStep,
  Preference,
  Risk,
  Surface,
  Workspace,
} from "@loopgate/spec";

/** What was agreed. No agent changes it once the goal has entered EXECUTE. */
interface Contract {
  objective: string;
  preference: Preference;
  criteria: Criterion[];
  out_of_scope: string[];
  assumptions: string[];
  at_least: string | null;
  count: number | null;
  produces_code: boolean;
  plan_approval: boolean;
  human_review: boolean;
}

/** The wall clock is in seconds. Infinity does not survive JSON, so null stands for no limit. */
export type Limits = Record<BudgetName, number | null>;

export interface Step extends PlanStep {
  results: GoalStepResult[];
  /** A person let it go on after it had failed for good, so it may be tried once more. */
  reopened?: boolean;
}

export interface Plan {
  iteration: number;
  steps: Step[];
  high_stakes: boolean;
  repair_rounds: number;
}

export interface Verification extends Evidence {
  criterion_id: string;
  iteration: number;
}

/** What the no-progress budget counts. A round is one look at the criteria. */
export interface Stall {
  /** Rounds in a row with the same failure, before this one. */
  before: number;
  round: { criterion_ids: string[]; failed: boolean; news: boolean };
  /** What each criterion last showed in VERIFY. */
  outcomes: { criterion_id: string; fingerprint: string }[];
  /** It has planned again because of a stall, so the next one goes to a person. */
  replanned: boolean;
}

export interface Gate {
  card_id: string;
  gate: GateKind;
  question: string;
  since: string;
  interrupted: Phase;
  /** What stopped the work, where an approval has to deal with it. */
  budget?: BudgetName;
  step_id?: string;
}

export interface Counter {
  total: number;
  /** Task numbers. */
  completed: number[];
  /** Raised with each change of the promise, which is the goal's one criterion. */
  revision: number;
}

export interface Backlog {
  /** What each item's goal is started with. */
  terms: Omit<GoalStart, "objective" | "slug" | "items">;
  items: (BacklogItem & BacklogItemView)[];
}

/** All that is known of one goal. Plain JSON; instants are ISO text. */
export interface GoalState {
  goal_id: string;
  slug: string;
  contract: Contract;
  frozen: boolean;
  learned?: GoalDetail["learned"];
  notes: string;
  started_by: Actor;
  started_at: string;
  ended_at: string | null;

  phase: Phase;
  iteration: number;
  phases: { phase: Phase; iteration: number; at: string }[];
  /** Orders records, which a clock cannot: two may share a millisecond. */
  seq: number;
  /** `seq` when the phase was entered, and at the last step result or fix. */
  phase_seq: number;
  work_seq: number;

  limits: Limits;
  /** The limits that it started with: what a person's approval grants again. */
  allowance: Limits;
  spend_micros: number;
  tokens: number;
  worked_ms: number;
  working_since: number | null;
  attempts: number;
  stall: Stall;

  orientation: GoalDetail["orientation"];
  plan: Plan | null;
  past_plans: Plan[];
  fixes: Fix[];
  verifications: Verification[];
  /** Evidence from before a person corrected a criterion says nothing about it. */
  corrections: { criterion_id: string; seq: number }[];
  review_round: number;
  verdicts: PanelVerdict[];
  ledger: Candidate[];
  coverage: Surface[];
  risks: Risk[];
  blockers: Blocker[];
  metric: GoalDetail["metric"];
  experiments: GoalDetail["experiments"];
  runs: MetricRun[];
  decisions: DecisionRecord[];

  journal: JournalEntry[];
  next_action: string | null;
  wait: GoalWait | null;
  paused: GoalDetail["paused"];
  dropped?: GoalDetail["dropped"];
  owner: { session: string; machine: string } | null;
  gate: Gate | null;
  answers: GateAnswer[];
  amendments: Amendment[];

  runner?: string;
  /** Since when it has been left to a runner, or to any agent, and the card that says that none has come. */
  awaited?: { since: number; card_id: string | null; told: boolean };
  workspace?: Workspace;
  follows?: Follows;
  baselines?: GoalDetail["baselines"];
  changes?: GoalDetail["changes"];
  /** Its agent's last turn came with no cost. */
  unmetered?: boolean;
  disproved?: GoalDetail["disproved"];

  counter: Counter | null;
  backlog: Backlog | null;
}
