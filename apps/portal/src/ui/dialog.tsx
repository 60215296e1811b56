import { X } from "lucide-react";
import { Dialog as Primitive } from "radix-ui";
import { type ReactNode, type SubmitEvent, useState } from "react";
import { Button, type ButtonVariant } from "./button";
import { ErrorNotice } from "./notice";

interface DialogProps {
  title: string;
  description?: ReactNode;
  /** What it holds cannot be shown again, so only its buttons close it. */
  isShownOnce?: boolean;
  onClose(): void;
  children?: ReactNode;
}

/** An optional note is passed over: it would raise a phone's keyboard, and stand between Enter and the decision. */
function focusFirstNeed(event: Event): void {
  const needs = "input, select, textarea:not([data-afterthought]), [type=submit]";
  const first = (event.target as HTMLElement).querySelector<HTMLElement>(needs);
  if (!first) return;
  event.preventDefault();
  first.focus({ preventScroll: true });
}

/** Open while it is rendered, so its form starts afresh each time. On a phone it is a sheet at the bottom. */
export function Dialog({ title, description, isShownOnce, onClose, children }: DialogProps): ReactNode {
  const [opener] = useState(document.activeElement);
  const dismiss = isShownOnce ? undefined : onClose;
  return (
    <Primitive.Root open onOpenChange={dismiss}>
      <Primitive.Portal>
        <Primitive.Overlay onClick={dismiss} className="fixed inset-0 z-40 bg-scrim" />
        <Primitive.Content
          {...(!description && { "aria-describedby": undefined })}
          // A click on the overlay closes it instead, since only a click can be told from half of a double click.
          onPointerDownOutside={(event) => event.preventDefault()}
          onOpenAutoFocus={focusFirstNeed}
          onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
          className="fixed inset-x-0 z-40 mx-auto flex max-h-[88dvh] animate-rise scroll-pb-20 flex-col gap-4 overflow-y-auto border bg-surface p-5 shadow-float outline-none max-sm:bottom-0 max-sm:rounded-t-2xl sm:top-[10dvh] sm:max-h-[80dvh] sm:max-w-lg sm:rounded-2xl"
        >
          <div className="pr-8">
            <Primitive.Title className="wrap-anywhere font-semibold text-lg">{title}</Primitive.Title>
            {description && <Primitive.Description className="mt-1 text-muted">{description}</Primitive.Description>}
          </div>
          {children}
          <Button
            variant="ghost"
            size="sm"
            icon={X}
            aria-label="Close"
            onClick={onClose}
            className="absolute top-4 right-4"
          />
        </Primitive.Content>
      </Primitive.Portal>
    </Primitive.Root>
  );
}

interface FormDialogProps extends DialogProps {
  submitLabel: string;
  closeLabel?: string;
  variant?: ButtonVariant;
  busy?: boolean;
  blocked?: string | false | null;
  error?: Error | null;
  onSubmit(): void;
}

/** A dialog that asks for a confirmation or a few fields, and shows a refusal in place. */
export function FormDialog(props: FormDialogProps): ReactNode {
  const {
    submitLabel,
    closeLabel = "Not now",
    variant = "primary",
    busy,
    blocked,
    error,
    onSubmit,
    children,
    ...dialog
  } = props;
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    // React passes events up through portals, to any form that the dialog is rendered in.
    event.stopPropagation();
    onSubmit();
  };
  return (
    <Dialog {...dialog}>
      <form onSubmit={submit} className="grid grid-cols-1 gap-4">
        {children}
        <div className="sticky -bottom-5 -mx-5 -mb-5 grid grid-cols-1 gap-3 border-t bg-surface px-5 py-3">
          {error && (
            <div className="max-h-[30dvh] overflow-y-auto">
              <ErrorNotice error={error} />
            </div>
          )}
          <div className="flex flex-row-reverse flex-wrap gap-2 max-sm:*:grow">
            <Button type="submit" variant={variant} busy={busy} blocked={blocked}>
              {submitLabel}
            </Button>
            <Button onClick={dialog.onClose}>{closeLabel}</Button>
          </div>
        </div>
      </form>
    </Dialog>
  );
}
