/** The duties that a case's progress rings for. They are named apart from their code, which depends on that progress. */
export const dutyNames = {
  slots: "slots",
  deliveries: "deliveries",
  deadlines: "deadlines",
  calls: "calls",
  leases: "leases",
  quality: "quality",
} as const;
