import type { LinkProps } from "@tanstack/react-router";
import { Bell, KeyRound, type LucideIcon, Plug, ScrollText, Sparkles, User, Users, Zap } from "lucide-react";

interface Section {
  to: NonNullable<LinkProps["to"]>;
  label: string;
  icon: LucideIcon;
  isForAdmins?: true;
}

export const sections: Section[] = [
  { to: "/settings/account", label: "Account", icon: User },
  { to: "/settings/notifications", label: "Notifications", icon: Bell },
  { to: "/settings/keys", label: "Keys", icon: KeyRound },
  { to: "/settings/people", label: "People", icon: Users },
  { to: "/settings/connections", label: "Connections", icon: Plug, isForAdmins: true },
  { to: "/settings/actions", label: "Actions", icon: Zap },
  { to: "/settings/models", label: "Models", icon: Sparkles, isForAdmins: true },
  { to: "/settings/audit", label: "Audit log", icon: ScrollText },
];
