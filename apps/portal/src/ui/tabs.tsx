import { Tabs as Primitive, ToggleGroup } from "radix-ui";
import type { ReactNode } from "react";

interface Choice<Value extends string> {
  value: Value;
  label: string;
  count?: number;
}

interface ChooserProps<Value extends string> {
  label: string;
  value: Value;
  choices: readonly Choice<Value>[];
  onChange(value: NoInfer<Value>): void;
}

/** On a phone the tabs scroll sideways, and an address may choose one that is out of sight. */
function bringIntoView(tab: HTMLElement | null): void {
  const list = tab?.parentElement;
  if (tab && list) list.scrollLeft += tab.getBoundingClientRect().left - list.clientWidth / 2;
}

/** `children` is the content of the chosen tab. Keep `value` in the address. */
export function Tabs<Value extends string>(props: ChooserProps<Value> & { children: ReactNode }): ReactNode {
  return (
    <Primitive.Root value={props.value} onValueChange={(value) => props.onChange(value as Value)}>
      <Primitive.List
        aria-label={props.label}
        className="flex gap-5 overflow-x-auto shadow-[inset_0_-1px_var(--color-line)] [scrollbar-width:none] max-md:-mx-4 max-md:px-4"
      >
        {props.choices.map(({ value, label, count }) => (
          <Primitive.Trigger
            key={value}
            ref={value === props.value ? bringIntoView : undefined}
            value={value}
            className="flex h-10 shrink-0 items-center gap-1.5 border-transparent border-b-2 font-medium text-muted text-sm -outline-offset-2 hover:text-ink aria-selected:border-ink aria-selected:text-ink"
          >
            {label}
            {Boolean(count) && <span className="rounded-full bg-hover px-1.5 text-xs tabular-nums">{count}</span>}
          </Primitive.Trigger>
        ))}
      </Primitive.List>
      <Primitive.Content value={props.value} tabIndex={-1} className="grid grid-cols-1 gap-5 pt-5 outline-none">
        {props.children}
      </Primitive.Content>
    </Primitive.Root>
  );
}

/** A small switch between a few views of one thing. */
export function Segmented<Value extends string>(props: ChooserProps<Value>): ReactNode {
  return (
    <ToggleGroup.Root
      type="single"
      aria-label={props.label}
      value={props.value}
      onValueChange={(value) => value && props.onChange(value as Value)}
      className="inline-flex w-fit max-w-full overflow-x-auto rounded-lg bg-hover p-0.5"
    >
      {props.choices.map(({ value, label, count }) => (
        <ToggleGroup.Item
          key={value}
          value={value}
          className="h-7 shrink-0 rounded-md px-2.5 font-medium text-muted text-sm -outline-offset-2 hover:text-ink aria-checked:bg-surface aria-checked:text-ink aria-checked:shadow-control max-md:h-9"
        >
          {label}
          {count !== undefined && <span className="ml-1.5 font-normal tabular-nums">{count}</span>}
        </ToggleGroup.Item>
      ))}
    </ToggleGroup.Root>
  );
}
