import type { LinkProps } from "@tanstack/react-router";
import { Activity, Inbox, ListTree, type LucideIcon, RefreshCw, Settings, SquarePen, Target } from "lucide-react";

export interface Destination {
  to: NonNullable<LinkProps["to"]>;
  label: string;
  icon: LucideIcon;
}

/** The sidebar, in order. A phone's bottom bar shows the first few, and has the rest under More. */
export const destinations: Destination[] = [
  { to: "/", label: "Inbox", icon: Inbox },
  { to: "/loops", label: "Loops", icon: RefreshCw },
  { to: "/cases", label: "Cases", icon: ListTree },
  { to: "/goals", label: "Goals", icon: Target },
  { to: "/monitor", label: "Monitor", icon: Activity },
  { to: "/compose", label: "Compose", icon: SquarePen },
  { to: "/settings", label: "Settings", icon: Settings },
];
