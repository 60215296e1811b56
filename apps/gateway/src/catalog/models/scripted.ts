/** The name of the demo's stand-in for a model. No coding agent is ever told to use it. */
export const SCRIPTED_MODEL = "scripted (no AI)";
