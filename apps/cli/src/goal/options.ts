import type { ClientOptions } from "../define";

export interface CheckOptions extends ClientOptions {
  check?: string[];
  timeout: string;
}

export interface DriveOptions extends CheckOptions {
  measure?: string;
  reviewer?: string;
  wait: boolean;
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
