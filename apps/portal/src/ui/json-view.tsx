import { type Json, stringifyJson } from "@loopgate/spec";
import { Braces } from "lucide-react";
import { type ReactNode, useState } from "react";
import { cn } from "../lib/cn";
import { countOf } from "../lib/format";
import { Button } from "./button";
import { CodeBlock } from "./copy";

// A value may be a megabyte, so only this much is drawn until the reader asks for more.
const ENTRIES_AT_ONCE = 25;
const CHARACTERS_AT_FIRST = 800;
const LEVELS_AT_FIRST = 3;

/** Any JSON as names and values under a small heading, with the raw text on request. */
export function JsonView({ label, value }: { label: string; value: Json }): ReactNode {
  const [isRaw, setRaw] = useState(false);
  return (
    <div className="min-w-0">
      <div className="mb-1 flex items-center justify-between gap-2">
        <span className="font-medium text-muted text-sm">{label}</span>
        <Button
          variant="ghost"
          size="sm"
          icon={Braces}
          aria-label={`${label} as JSON`}
          aria-pressed={isRaw}
          onClick={() => setRaw(!isRaw)}
          className="text-xs aria-pressed:bg-hover aria-pressed:text-ink"
        >
          JSON
        </Button>
      </div>
      {isRaw ? (
        <CodeBlock label={label} text={stringifyJson(value, 2)} />
      ) : (
        <div className="rounded-lg border bg-sunken px-3 py-2">
          <JsonValue value={value} />
        </div>
      )}
    </div>
  );
}

/** The names and values alone, with no frame. */
export function JsonValue({ value, level = 0 }: { value: Json; level?: number }): ReactNode {
  if (value === null || value === undefined) return <Absent>none</Absent>;
  if (typeof value === "string") return value === "" ? <Absent>empty text</Absent> : <LongText text={value} />;
  if (typeof value !== "object") return <span className="font-medium text-sm tabular-nums">{String(value)}</span>;
  const entries: [string, Json][] = Array.isArray(value)
    ? value.map((item, index) => [`${index + 1}.`, item])
    : Object.entries(value);
  if (entries.length === 0) return <Absent>{Array.isArray(value) ? "empty list" : "nothing"}</Absent>;
  return <Entries entries={entries} isList={Array.isArray(value)} level={level} />;
}

function Entries({ entries, isList, level }: { entries: [string, Json][]; isList: boolean; level: number }): ReactNode {
  const [shown, setShown] = useState(level < LEVELS_AT_FIRST ? ENTRIES_AT_ONCE : 0);
  const left = entries.length - shown;
  return (
    <>
      <dl className="grid grid-cols-[fit-content(40%)_minmax(0,1fr)] gap-x-4 gap-y-1 text-sm">
        {entries.slice(0, shown).map(([name, inner]) => {
          const isBelow = !isList && typeof inner === "object" && inner !== null && Object.keys(inner).length > 0;
          return (
            <div key={name} className="contents">
              <dt className={cn("their-text text-muted", isBelow && "col-span-2")}>{name}</dt>
              <dd className={cn(isBelow && "col-span-2 border-line-strong border-l pl-3")}>
                <JsonValue value={inner} level={level + 1} />
              </dd>
            </div>
          );
        })}
      </dl>
      {left > 0 && (
        <More onClick={() => setShown(shown + ENTRIES_AT_ONCE * 4)}>
          Show more ({countOf(left, isList ? "item" : "field")})
        </More>
      )}
    </>
  );
}

function LongText({ text }: { text: string }): ReactNode {
  const [isWhole, setWhole] = useState(false);
  const isCut = !isWhole && text.length > CHARACTERS_AT_FIRST;
  return (
    <>
      <span className="their-text text-sm">{isCut ? `${text.slice(0, CHARACTERS_AT_FIRST)}… ` : text}</span>
      {isCut && <More onClick={() => setWhole(true)}>Show all {countOf(text.length, "character")}</More>}
    </>
  );
}

function Absent({ children }: { children: string }): ReactNode {
  return <span className="text-muted text-sm italic">{children}</span>;
}

function More({ onClick, children }: { onClick(): void; children: ReactNode }): ReactNode {
  return (
    <button type="button" onClick={onClick} className="link text-sm">
      {children}
    </button>
  );
}
