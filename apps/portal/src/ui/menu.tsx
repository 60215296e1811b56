import { Check, type LucideIcon } from "lucide-react";
import { DropdownMenu } from "radix-ui";
import type { ReactNode } from "react";
import { cn } from "../lib/cn";

const itemClass =
  "flex cursor-pointer select-none items-start gap-2 rounded-md px-2 py-1.5 text-sm outline-none data-highlighted:bg-hover max-md:py-2.5";

interface MenuProps {
  /** The button that opens it. */
  trigger: ReactNode;
  align?: "start" | "end";
  children: ReactNode;
}

export function Menu({ trigger, align = "end", children }: MenuProps): ReactNode {
  return (
    // A modal menu would hide the page from screen readers while its links can still take focus.
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          align={align}
          sideOffset={6}
          collisionPadding={12}
          className="z-50 min-w-52 max-w-72 animate-rise rounded-xl border bg-raised p-1 shadow-float outline-none"
        >
          {children}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

interface MenuItemProps {
  icon: LucideIcon;
  danger?: boolean;
  /** Why it cannot be used now; shown under its name. */
  blocked?: string | false | null;
  onSelect(): void;
  children: ReactNode;
}

export function MenuItem({ icon: Icon, danger, blocked, onSelect, children }: MenuItemProps): ReactNode {
  return (
    <DropdownMenu.Item
      aria-disabled={Boolean(blocked)}
      onSelect={(event) => (blocked ? event.preventDefault() : onSelect())}
      className={cn(itemClass, danger && "text-danger", blocked && "cursor-not-allowed text-muted")}
    >
      <Icon className={cn("mt-0.5", !danger && "text-muted")} />
      <span>
        {children}
        {blocked && <span className="block text-xs">{blocked}</span>}
      </span>
    </DropdownMenu.Item>
  );
}

interface MenuChoicesProps<Value extends string> {
  label: string;
  value: Value;
  choices: readonly { value: Value; label: string; icon: LucideIcon }[];
  onChange(value: Value): void;
}

export function MenuChoices<Value extends string>(props: MenuChoicesProps<Value>): ReactNode {
  return (
    <DropdownMenu.RadioGroup aria-label={props.label} value={props.value}>
      {props.choices.map(({ value, label, icon: Icon }) => (
        <DropdownMenu.RadioItem key={value} value={value} onSelect={() => props.onChange(value)} className={itemClass}>
          <Icon className="mt-0.5 text-muted" />
          {label}
          <DropdownMenu.ItemIndicator className="mt-0.5 ml-auto">
            <Check />
          </DropdownMenu.ItemIndicator>
        </DropdownMenu.RadioItem>
      ))}
    </DropdownMenu.RadioGroup>
  );
}

export function MenuSeparator(): ReactNode {
  return <DropdownMenu.Separator className="-mx-1 my-1 border-t" />;
}
