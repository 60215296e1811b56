import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import type { Paged } from "../api/queries";
import { cn } from "../lib/cn";
import { Button } from "./button";
import { Loaded } from "./states";

export interface Column<Row> {
  header: string;
  cell(row: Row): ReactNode;
  /** On a phone the first cell is a line of its own and the rest flow under it: bare, with their header, or not at all. */
  phone?: "labelled" | "hidden";
  /** For the header and the cells, such as `text-right` or `max-xl:hidden`. */
  className?: string;
}

interface TableProps<Row> {
  label: string;
  columns: Column<Row>[];
  rows: readonly Row[];
  rowKey(row: Row): string;
}

/** Put it in a flush Panel. A link with the class `stretched` makes its whole row a link. */
export function Table<Row>({ label, columns, rows, rowKey }: TableProps<Row>): ReactNode {
  return (
    <table aria-label={label} className="w-full text-left text-sm max-md:block">
      <thead className="max-md:hidden">
        <tr className="border-b bg-sunken text-muted text-xs">
          {columns.map(({ header, className }) => (
            <th key={header} className={cn("h-9 whitespace-nowrap px-3 font-medium first:pl-4 last:pr-4", className)}>
              {header}
            </th>
          ))}
        </tr>
      </thead>
      <tbody className="divide-y max-md:block">
        {rows.map((row) => (
          <tr
            key={rowKey(row)}
            className="relative flex-wrap items-center gap-x-3 gap-y-1.5 has-[.stretched]:hover:bg-sunken max-md:flex max-md:px-4 max-md:py-3"
          >
            {columns.map(({ header, cell, phone, className }) => (
              <td
                key={header}
                data-header={header}
                className={cn(
                  "min-w-0 max-md:empty:hidden max-md:first:w-full md:px-3 md:py-2.5 md:last:pr-4 md:first:pl-4",
                  phone === "hidden" && "max-md:hidden",
                  phone === "labelled" &&
                    "before:text-muted max-md:before:mr-1 max-md:before:content-[attr(data-header)]",
                  className,
                )}
              >
                {cell(row)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The foot of a list of which only the start is drawn. Nothing, if none is left. */
export function ShowMore({ left, onClick }: { left: number; onClick(): void }): ReactNode {
  if (left <= 0) return null;
  return (
    <div className="border-t px-4 py-2.5">
      <Button size="sm" onClick={onClick}>
        Show more ({left.toLocaleString("en-US")})
      </Button>
    </div>
  );
}

interface PagedListProps<Item> {
  paged: Paged<Item>;
  empty: ReactNode;
  children(items: Item[]): ReactNode;
}

/** One page of a list with its loading, empty and error states, and the way to newer and older pages. */
export function PagedList<Item>({ paged, empty, children }: PagedListProps<Item>): ReactNode {
  const { query, newer, older } = paged;
  return (
    <>
      <Loaded query={query}>{({ items }) => (items.length > 0 ? children(items) : empty)}</Loaded>
      {(newer || older) && (
        <div className="flex justify-end gap-2 border-t px-4 py-2.5">
          <Button size="sm" icon={ChevronLeft} onClick={newer} blocked={!newer && "These are the newest."}>
            Newer
          </Button>
          <Button size="sm" onClick={older} blocked={!older && "These are the oldest."}>
            Older <ChevronRight />
          </Button>
        </div>
      )}
    </>
  );
}
