import { LoaderCircle, type LucideIcon } from "lucide-react";
import { Tooltip } from "radix-ui";
import { type ComponentProps, type MouseEvent, type ReactNode, useId, useState } from "react";
import { cn } from "../lib/cn";

const variants = {
  primary: "border-transparent bg-primary text-white shadow-control hover:brightness-95",
  secondary: "border-line-strong bg-raised text-ink shadow-control hover:bg-hover",
  ghost: "border-transparent text-muted hover:bg-hover hover:text-ink",
  danger: "border-transparent bg-destructive text-white shadow-control hover:brightness-95",
};
const sizes = { sm: "h-7 px-2 max-md:h-8", md: "h-8 px-3 max-md:h-10", lg: "h-10 px-4 text-base max-md:h-11" };

export type ButtonVariant = keyof typeof variants;
interface Look {
  variant?: ButtonVariant;
  size?: keyof typeof sizes;
}

/** For a link that should look like a button. */
export function buttonClass({ variant = "secondary", size = "md" }: Look = {}): string {
  return cn(
    "inline-flex shrink-0 items-center justify-center gap-1.5 whitespace-nowrap rounded-lg border font-medium text-sm",
    variants[variant],
    sizes[size],
  );
}

interface ButtonProps extends Look, Omit<ComponentProps<"button">, "disabled"> {
  icon?: LucideIcon;
  busy?: boolean;
  /** Why it cannot be used now. There is no `disabled`: the button stays in reach and gives this on hover, focus or tap. */
  blocked?: string | false | null;
}

export function Button({ variant, size, icon: Icon, busy, blocked, onClick, ...rest }: ButtonProps): ReactNode {
  const reasonId = useId();
  const [isExplaining, setExplaining] = useState(false);
  const click = (event: MouseEvent<HTMLButtonElement>): void => {
    // A button that can be busy sends something, and a double click may be over before it shows as busy.
    if (blocked || busy || (busy !== undefined && event.detail > 1)) event.preventDefault();
    else onClick?.(event);
    if (blocked) setExplaining(true);
  };
  return (
    <Tooltip.Root open={Boolean(blocked) && isExplaining} onOpenChange={setExplaining}>
      <Tooltip.Trigger
        type="button"
        {...rest}
        aria-disabled={Boolean(blocked) || busy || undefined}
        aria-describedby={blocked ? reasonId : undefined}
        onClick={click}
        className={cn(
          buttonClass({ variant: blocked && variant !== "ghost" ? "secondary" : variant, size }),
          blocked && "cursor-not-allowed opacity-55 shadow-none",
          !rest.children && "aspect-square px-0",
          rest.className,
        )}
      >
        {busy ? <LoaderCircle className="animate-spin" /> : Icon && <Icon />}
        {rest.children}
      </Tooltip.Trigger>
      {blocked && (
        <span id={reasonId} hidden>
          {blocked}
        </span>
      )}
      <Tooltip.Portal>
        <Tooltip.Content
          sideOffset={6}
          collisionPadding={12}
          className="z-50 max-w-72 rounded-lg bg-ink px-2.5 py-1.5 text-sm text-surface shadow-float"
        >
          {blocked}
        </Tooltip.Content>
      </Tooltip.Portal>
    </Tooltip.Root>
  );
}
