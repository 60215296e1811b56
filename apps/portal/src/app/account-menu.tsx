import { useNavigate } from "@tanstack/react-router";
import { BookOpen, LogOut, Monitor, Moon, Sun } from "lucide-react";
import type { ReactNode } from "react";
import { callSessionRoute, useSession } from "../api/session";
import { useStore } from "../lib/store";
import { Menu, MenuChoices, MenuItem, MenuSeparator } from "../ui/menu";
import { toastError } from "../ui/toast";
import type { Destination } from "./navigation";
import { chooseTheme, theme } from "./theme";

const themes = [
  { value: "light", label: "Light", icon: Sun },
  { value: "dark", label: "Dark", icon: Moon },
  { value: "system", label: "Match this device", icon: Monitor },
] as const;

function signOut(): void {
  // A fresh load leaves nothing of this person's in memory.
  callSessionRoute("signOut", {}).then(() => location.assign("/sign-in"), toastError);
}

interface AccountMenuProps {
  align: "start" | "end";
  /** The pages that had no room in the bar. */
  destinations?: Destination[];
  children: ReactNode;
}

export function AccountMenu({ align, destinations = [], children }: AccountMenuProps): ReactNode {
  const { person } = useSession();
  const navigate = useNavigate();
  return (
    <Menu trigger={children} align={align}>
      <p className="truncate px-2 py-1.5 text-muted text-xs">{person.email}</p>
      {destinations.map(({ to, label, icon }) => (
        <MenuItem key={to} icon={icon} onSelect={() => navigate({ to })}>
          {label}
        </MenuItem>
      ))}
      <MenuSeparator />
      <MenuChoices label="Theme" value={useStore(theme)} choices={themes} onChange={chooseTheme} />
      <MenuSeparator />
      <MenuItem icon={BookOpen} onSelect={() => open("/docs", "_blank")}>
        API reference
      </MenuItem>
      <MenuItem icon={LogOut} onSelect={signOut}>
        Sign out
      </MenuItem>
    </Menu>
  );
}
