import { describeCondition, freeArgs, mandateLimits } from "@loopgate/spec";
import { Plus, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "../../../ui/button";
import { effectLooks, LookBadge } from "../../../ui/status";
import { DESTINATIONS, type KnownAction } from "./actions";
import { type AllowanceRow, conditionRow, limitRow } from "./form";
import { ConditionLine, LimitLine, type Remark, Remarks } from "./rows";

const FREE_ARGS_SHOWN = 30;
// On a phone a row may take two lines, so a rule tells it from the next.
const ROWS = "grid grid-cols-1 gap-2.5 divide-dashed max-sm:divide-y max-sm:*:not-last:pb-2.5";

interface AllowanceProps {
  row: AllowanceRow;
  known: KnownAction | undefined;
  /** With paths from within this allowance, such as `.where[0].arg`. */
  remarks: Remark[];
  marksBlanks: boolean;
  onChange(row: AllowanceRow): void;
  onRemove(): void;
}

/** The handlers of one row of a list. */
export function editing<Row extends { key: number }>(
  rows: Row[],
  row: Row,
  put: (rows: Row[]) => void,
): { row: Row; onChange(changed: Row): void; onRemove(): void } {
  return {
    row,
    onChange: (changed) => put(rows.map((other) => (other.key === row.key ? changed : other))),
    onRemove: () => put(rows.filter((other) => other.key !== row.key)),
  };
}

export function AllowanceCard({ row, known, remarks, marksBlanks, onChange, onRemove }: AllowanceProps): ReactNode {
  const { action, where, limits } = row;
  const free = freeArgs({ action, where }, known?.view.args_schema, known?.samples);
  const about = (path: string): Remark[] => remarks.filter((remark) => remark.path.startsWith(path));
  // Where a call goes is seldom what the owner came to change, so it takes one line until they ask.
  const [isUnfolded, setUnfolded] = useState(false);
  const folded = where.filter(
    ({ arg, untouched }, index) =>
      !isUnfolded && untouched && DESTINATIONS.includes(arg) && about(`.where[${index}]`).length === 0,
  );
  const addCondition = (arg: string): void =>
    onChange({ ...row, where: [...where, conditionRow(known?.args.has(arg) ? arg : "", known?.args.get(arg))] });
  return (
    <section aria-label={`Allowance for ${action}`} className="min-w-0 divide-y rounded-xl border bg-surface *:p-4">
      <header className="flex items-start gap-2">
        <div className="grid min-w-0 flex-1 grid-cols-1 gap-1">
          <p className="text-muted text-sm">Without asking, it may call</p>
          <h2 className="wrap-anywhere flex flex-wrap items-center gap-x-2 gap-y-1 font-semibold text-lg">
            {action} {known && <LookBadge look={effectLooks[known.view.effect]} />}
          </h2>
          <Remarks remarks={remarks.filter(({ path }) => !/^\.(where|limits)\[/.test(path))} />
        </div>
        <Button
          variant="ghost"
          icon={Trash2}
          aria-label={`Remove the allowance for ${action}`}
          onClick={onRemove}
          className="-mr-2"
        />
      </header>

      <Clause
        title="Only if"
        adds="condition"
        isFull={where.length >= mandateLimits.conditions}
        onAdd={() => addCondition(free[0] ?? "")}
      >
        {folded.length > 0 && (
          <p className="wrap-anywhere text-sm">
            {folded.map(({ untouched }) => untouched && describeCondition(untouched)).join(", ")}{" "}
            <button
              type="button"
              aria-label="Change where it goes"
              className="link ml-1"
              onClick={() => setUnfolded(true)}
            >
              Change
            </button>
          </p>
        )}
        {where.length > folded.length && (
          <ul className={ROWS}>
            {where.map(
              (condition, index) =>
                !folded.includes(condition) && (
                  <ConditionLine
                    key={condition.key}
                    {...editing(where, condition, (rows) => onChange({ ...row, where: rows }))}
                    {...{ known, marksBlanks }}
                    remarks={about(`.where[${index}]`)}
                  />
                ),
            )}
          </ul>
        )}
        {free.length > 0 && (
          <p className="flex flex-wrap items-center gap-1.5 text-muted text-sm">
            It may put anything in
            {free.slice(0, FREE_ARGS_SHOWN).map((arg) => (
              <button
                key={arg}
                type="button"
                aria-label={`Add a condition on ${arg}`}
                onClick={() => addCondition(arg)}
                className="wrap-anywhere min-h-6 rounded-md border border-line-strong border-dashed px-1.5 text-left text-ink hover:bg-hover"
              >
                {arg}
              </button>
            ))}
            {free.length > FREE_ARGS_SHOWN && `and ${free.length - FREE_ARGS_SHOWN} more`}
          </p>
        )}
        {where.length + free.length === 0 && (
          <p className="text-muted text-sm">No condition: any such call is covered.</p>
        )}
      </Clause>

      <Clause
        title="At most"
        adds="limit"
        isFull={limits.length >= mandateLimits.limits}
        onAdd={() => onChange({ ...row, limits: [...limits, limitRow()] })}
      >
        {limits.length === 0 ? (
          <p className="text-sm text-warn">No limit: it may do this any number of times.</p>
        ) : (
          <ul className={ROWS}>
            {limits.map((limit, index) => (
              <LimitLine
                key={limit.key}
                {...editing(limits, limit, (rows) => onChange({ ...row, limits: rows }))}
                {...{ known, marksBlanks }}
                remarks={about(`.limits[${index}]`)}
              />
            ))}
          </ul>
        )}
      </Clause>
    </section>
  );
}

function Clause(props: {
  title: string;
  adds: string;
  isFull: boolean;
  onAdd(): void;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-2.5">
      <div className="-my-1 flex items-center justify-between">
        <h3 className="font-medium text-sm">{props.title}</h3>
        <Button
          variant="ghost"
          size="sm"
          icon={Plus}
          blocked={props.isFull && `An allowance has no room for another ${props.adds}.`}
          onClick={props.onAdd}
          className="-mr-2"
        >
          Add a {props.adds}
        </Button>
      </div>
      {props.children}
    </div>
  );
}
