export * from "./contract";
export * from "./moves";
export * from "./proof";
export * from "./records";
export * from "./simple";
export * from "./view";
export {
  type GateKind,
  type GoalStatus,
  goalPhases,
  lenses,
  type Phase,
  type Preference,
} from "./vocabulary";
