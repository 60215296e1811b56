import type { ItemOf, ListName } from "@loopgate/sdk";
import type { InputOf, OperationName } from "@loopgate/spec";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { LucideIcon } from "lucide-react";
import { type ReactNode, type SubmitEvent, useState } from "react";
import { gateway } from "../../api/client";
import { useChange } from "../../api/queries";
import { Button } from "../../ui/button";
import { FormDialog } from "../../ui/dialog";
import { ErrorNotice } from "../../ui/notice";
import { toast } from "../../ui/toast";

/** All of a list that is short by nature, such as a Mind's people, for a form to choose from. */
export function useWholeList<Name extends ListName>(name: Name): UseQueryResult<ItemOf<Name>[]> {
  return useQuery({
    queryKey: [name, "whole"],
    async queryFn(): Promise<ItemOf<Name>[]> {
      const items: ItemOf<Name>[] = [];
      for await (const item of gateway.list<ListName>(name, { limit: 200 })) items.push(item as ItemOf<Name>);
      return items;
    },
  });
}

interface Bound {
  value: string;
  onChange(event: { target: { value: string } }): void;
}

/** A form's text, and a way to tie a control to one of its fields: `<TextInput {...bind("name")} />`. */
export function useFields<Name extends string>(
  initial: Record<Name, string>,
): [Record<Name, string>, (name: Name) => Bound] {
  const [fields, setFields] = useState(initial);
  const bind = (name: Name): Bound => ({
    value: fields[name],
    onChange: ({ target: { value } }) => setFields((before) => ({ ...before, [name]: value })),
  });
  return [fields, bind];
}

interface InlineFormProps {
  submitLabel: string;
  change: { isPending: boolean; error: Error | null };
  onSubmit(): void;
  children: ReactNode;
}

export function InlineForm({ submitLabel, change, onSubmit, children }: InlineFormProps): ReactNode {
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    onSubmit();
  };
  return (
    <form onSubmit={submit} className="grid grid-cols-1 gap-4">
      {children}
      <ErrorNotice error={change.error} />
      <Button type="submit" busy={change.isPending} className="w-fit">
        {submitLabel}
      </Button>
    </form>
  );
}

export function RowActions({ children }: { children: ReactNode }): ReactNode {
  return <div className="relative flex items-center justify-end gap-1">{children}</div>;
}

/** For the column that holds `RowActions`. */
export const actionsColumn = { header: "Manage", className: "text-right max-md:ml-auto md:w-px" };

interface DialogButtonProps {
  /** The button's text, or with `iconOnly` its name. */
  label: string;
  icon: LucideIcon;
  iconOnly?: boolean;
  blocked?: string | false;
  children(close: () => void): ReactNode;
}

/** A panel's main button, or a row's small one, with the dialog that it opens. */
export function DialogButton({ label, icon, iconOnly, blocked, children }: DialogButtonProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const look = iconOnly
    ? ({ variant: "ghost", size: "sm", "aria-label": label, title: label } as const)
    : ({ variant: "primary", children: label } as const);
  return (
    <>
      <Button {...look} icon={icon} blocked={blocked} onClick={() => setOpen(true)} />
      {isOpen && children(() => setOpen(false))}
    </>
  );
}

interface RemoveDialogProps<Name extends OperationName> {
  title: string;
  description: string;
  submitLabel: string;
  done: string;
  operation: Name;
  input: InputOf<Name>;
  onClose(): void;
  children?: ReactNode;
}

export function RemoveDialog<Name extends OperationName>(props: RemoveDialogProps<Name>): ReactNode {
  const { operation, input, done, ...dialog } = props;
  const remove = useChange(operation, { onSuccess: closeWith(done, dialog.onClose) });
  return (
    <FormDialog
      {...dialog}
      variant="danger"
      busy={remove.isPending}
      error={remove.error}
      onSubmit={() => remove.mutate(input)}
    />
  );
}

export function closeWith(confirmation: string, close: () => void): () => void {
  return () => {
    toast(confirmation);
    close();
  };
}
