import type { ClientOptions } from "../define";

export interface CheckOptions extends ClientOptions {
  check?: string[];
  checkFor?: Record<string, string>;
  timeout?: string;
}

export interface DriveOptions extends CheckOptions {
  measure?: string;
  reviewer?: string;
  wait?: boolean;
  protect?: string[];
  plan?: boolean;
  parallel?: number | true;
  worktree?: boolean;
  setup?: string;
  mustFail?: boolean;
  allowCheck?: string[];
}

export interface ServeOptions extends DriveOptions {
  name?: string;
  parallel?: number;
  acceptAgents?: boolean;
}

export interface StartOptions extends DriveOptions {
  slug?: string;
  count?: number;
  atLeast?: string;
  discover?: boolean;
  metric?: string;
  direction?: "minimize" | "maximize";
  review?: boolean;
  planApproval?: boolean;
  humanReview?: boolean;
  budget?: string[];
}
