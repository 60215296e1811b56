import { describeCondition, describeWindow, type Problem } from "@loopgate/spec";
import { X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { cn } from "../../../lib/cn";
import { Button } from "../../../ui/button";
import { Select, TextInput } from "../../../ui/form";
import { type KnownAction, sumsOf } from "./actions";
import { type ConditionRow, conditionRow, type LimitRow, readCondition, readLimit, type Test } from "./form";

const tests: Record<Test, string> = {
  at_most: "is up to",
  at_least: "is at least",
  between: "is from",
  equals: "is",
  one_of: "is one of",
  matches: "matches",
};
const examples: Partial<Record<Test, string>> = { one_of: "EUR, USD", matches: "/orders/[0-9]+" };
const WINDOWS = ["1h", "1d", "7d", "30d", "90d"];
/** Draws the eye to what is still to be filled in. */
const BLANK = "placeholder-shown:not-aria-invalid:border-accent placeholder-shown:bg-accent-soft";
const ANOTHER = " another";

export interface Remark extends Problem {
  isError: boolean;
}

interface RowProps<Row> {
  row: Row;
  known: KnownAction | undefined;
  /** What the gateway said of it. */
  remarks: Remark[];
  /** The reader has tried to save, so a blank is now a fault. */
  marksBlanks: boolean;
  onChange(row: Row): void;
  onRemove(): void;
}

const options = (values: Iterable<string>, label = (value: string): string => value): ReactNode =>
  Array.from(new Set(values), (value) => (
    <option key={value} value={value}>
      {label(value)}
    </option>
  ));

export function Remarks({ remarks }: { remarks: Omit<Remark, "path">[] }): ReactNode {
  return remarks.map(({ message, isError }) => (
    <p
      key={message}
      role={isError ? "alert" : undefined}
      className={cn("wrap-anywhere text-xs", isError ? "text-danger" : "text-warn")}
    >
      {message}
    </p>
  ));
}

function faultOf(reading: object, marksBlanks: boolean): string | undefined {
  if (!("error" in reading)) return undefined;
  return String(reading.error) || (marksBlanks ? "Fill this in, or remove it." : undefined);
}

function Line(props: {
  name: string;
  fault?: string | undefined;
  remarks: Remark[];
  onRemove(): void;
  children: ReactNode;
}): ReactNode {
  return (
    <li className="grid grid-cols-[minmax(0,1fr)_auto] gap-x-1 gap-y-1.5">
      <div className="flex flex-wrap items-center gap-1.5">{props.children}</div>
      <Button variant="ghost" icon={X} aria-label={`Remove ${props.name}`} onClick={props.onRemove} className="-mr-2" />
      <div className="col-span-2 grid gap-1 empty:hidden">
        <Remarks remarks={props.fault ? [{ message: props.fault, isError: true }] : props.remarks} />
      </div>
    </li>
  );
}

export function ConditionLine({
  row,
  known,
  remarks,
  marksBlanks,
  onChange,
  onRemove,
}: RowProps<ConditionRow>): ReactNode {
  const { arg, test, text, upTo } = row;
  const [isTypingArg, setTypingArg] = useState(arg === "");
  const line = { name: `the condition on ${arg}`, remarks, onRemove };
  if (test === null) {
    return (
      <Line {...line}>
        <span className="wrap-anywhere text-sm">{row.untouched && describeCondition(row.untouched)}</span>
      </Line>
    );
  }
  const edit = (change: Partial<ConditionRow>): void => onChange({ ...row, ...change, untouched: undefined });
  const chooseArg = (chosen: string): void => {
    setTypingArg(chosen === ANOTHER);
    onChange(conditionRow(chosen.trim() === chosen ? chosen : "", known?.args.get(chosen), { key: row.key }));
  };
  const fault = faultOf(readCondition(row), marksBlanks);
  const isNumber = test === "at_most" || test === "at_least" || test === "between";
  const value = {
    "aria-invalid": fault !== undefined,
    autoCapitalize: "none",
    autoComplete: "off",
    spellCheck: false,
    // A phone's number pad has no minus, which only a lower bound needs.
    inputMode: test === "at_most" ? "decimal" : "text",
    className: cn("w-auto", BLANK, isNumber ? "max-w-28 flex-1 basis-12" : "flex-[2] basis-32"),
  } as const;
  return (
    <Line {...line} fault={fault}>
      {isTypingArg ? (
        <TextInput
          aria-label="Field"
          placeholder="body.amount"
          autoCapitalize="none"
          value={arg}
          onChange={(event) => edit({ arg: event.target.value })}
          className="w-auto flex-1 basis-40"
        />
      ) : (
        <Select fits aria-label="Field" value={arg} onChange={(event) => chooseArg(event.target.value)}>
          {options([...(known?.args.keys() ?? []), arg])}
          <option value={ANOTHER}>Another field…</option>
        </Select>
      )}
      <Select
        fits
        aria-label={`Test of ${arg}`}
        value={test}
        onChange={(event) => edit({ test: event.target.value as Test })}
      >
        {options(Object.keys(tests), (name) => tests[name as Test])}
      </Select>
      <TextInput
        {...value}
        aria-label={`${arg} ${tests[test]}`}
        placeholder={examples[test] ?? "…"}
        value={text}
        onChange={(event) => edit({ text: event.target.value })}
      />
      {test === "between" && (
        <>
          <span className="text-sm">to</span>
          <TextInput
            {...value}
            aria-label={`${arg} is up to`}
            value={upTo}
            onChange={(event) => edit({ upTo: event.target.value })}
          />
        </>
      )}
    </Line>
  );
}

export function LimitLine({ row, known, remarks, marksBlanks, onChange, onRemove }: RowProps<LimitRow>): ReactNode {
  const { text, of, each, per } = row;
  const edit = (field: keyof LimitRow) => (event: { target: { value: string } }) =>
    onChange({ ...row, [field]: event.target.value });
  const fault = faultOf(readLimit(row), marksBlanks);
  const name = [of ? `Total of ${of}` : "Calls", each && `for each ${each}`, describeWindow(per)]
    .filter(Boolean)
    .join(" ");
  return (
    <Line name={`the limit: ${name}`} fault={fault} remarks={remarks} onRemove={onRemove}>
      <TextInput
        aria-label={name}
        aria-invalid={fault !== undefined}
        inputMode={of ? "decimal" : "numeric"}
        autoComplete="off"
        value={text}
        onChange={edit("text")}
        placeholder="…"
        className={cn("w-24", BLANK)}
      />
      <Select fits aria-label="What is counted" value={of} onChange={edit("of")}>
        {options(["", ...sumsOf(known), of], (arg) => (arg ? `of ${arg}` : text === "1" ? "call" : "calls"))}
      </Select>
      <Select fits aria-label="Counted for" value={each} onChange={edit("each")}>
        {options(["", ...(known?.args.keys() ?? []), each], (arg) => (arg ? `for each ${arg}` : "in all"))}
      </Select>
      <Select fits aria-label="Over" value={per} onChange={edit("per")}>
        {options([...WINDOWS, per], describeWindow)}
      </Select>
    </Line>
  );
}
