import { type Json, stringifyJson } from "@loopgate/spec";
import { Braces } from "lucide-react";
import { type ReactNode, useState } from "react";
import { cn } from "../lib/cn";
import { countOf } from "../lib/format";
import { Button } from "./button";
import { CodeBlock } from "./copy";

// What is sent must be seen, so a value of an everyday size is drawn whole. But one may be a megabyte.
const WHOLE = { entries: 500, characters: 5000, levels: 10 };
const FOLDED = { entries: 25, characters: 800, levels: 3 };
type Room = typeof WHOLE;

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

/** The names and values alone, with no frame. Whatever is folded away is counted where it would stand. */
export function JsonValue({ value }: { value: Json }): ReactNode {
  const count = valuesIn(value);
  if (count <= WHOLE.entries) return <Value value={value} room={WHOLE} />;
  return (
    <>
      <p className="mb-1 font-medium text-sm text-warn">
        It holds {countOf(count, "value")}, too many to show at once.
      </p>
      <Value value={value} room={FOLDED} />
    </>
  );
}

function valuesIn(value: Json): number {
  if (typeof value !== "object" || value === null) return 1;
  return Object.values(value).reduce((sum: number, inner) => sum + valuesIn(inner), 0) || 1;
}

function Value({ value, room }: { value: Json; room: Room }): ReactNode {
  if (value === null || value === undefined) return <Absent>none</Absent>;
  if (value === "") return <Absent>empty text</Absent>;
  if (typeof value === "string") return <LongText text={value} most={room.characters} />;
  if (typeof value !== "object")
    return <span className="wrap-anywhere font-medium text-sm tabular-nums">{String(value)}</span>;
  const entries: [string, Json][] = Array.isArray(value)
    ? value.map((item, index) => [`${index + 1}.`, item])
    : Object.entries(value);
  if (entries.length === 0) return <Absent>{Array.isArray(value) ? "empty list" : "nothing"}</Absent>;
  return <Entries entries={entries} isList={Array.isArray(value)} room={room} />;
}

function Entries({ entries, isList, room }: { entries: [string, Json][]; isList: boolean; room: Room }): ReactNode {
  const [shown, setShown] = useState(room.levels > 0 ? room.entries : 0);
  const hidden = entries.slice(shown).map(([, inner]) => inner);
  // What the reader has unfolded opens as far as a value of its own would.
  const inside = { ...room, levels: (room.levels || FOLDED.levels) - 1 };
  return (
    <>
      <dl className="grid grid-cols-[fit-content(40%)_minmax(0,1fr)] gap-x-4 gap-y-1 text-sm">
        {entries.slice(0, shown).map(([name, inner]) => {
          const isBelow = !isList && typeof inner === "object" && inner !== null && Object.keys(inner).length > 0;
          return (
            <div key={name} className="contents">
              <dt className={cn("their-text text-muted", isBelow && "col-span-2")}>{name}</dt>
              <dd className={cn(isBelow && "col-span-2 border-line-strong border-l pl-3")}>
                <Value value={inner} room={inside} />
              </dd>
            </div>
          );
        })}
      </dl>
      {hidden.length > 0 && (
        <More onClick={() => setShown(shown + FOLDED.entries * 4)}>
          Show more ({countOf(hidden.length, isList ? "item" : "field")}, with {countOf(valuesIn(hidden), "value")}{" "}
          hidden)
        </More>
      )}
    </>
  );
}

function LongText({ text, most }: { text: string; most: number }): ReactNode {
  const [isWhole, setWhole] = useState(false);
  const isCut = !isWhole && text.length > most;
  return (
    <>
      <span className="their-text text-sm">{isCut ? `${text.slice(0, most)}… ` : text}</span>
      {isCut && (
        <More onClick={() => setWhole(true)}>Show all ({countOf(text.length - most, "character")} hidden)</More>
      )}
    </>
  );
}

function Absent({ children }: { children: string }): ReactNode {
  return <span className="text-muted text-sm italic">{children}</span>;
}

function More({ onClick, children }: { onClick(): void; children: ReactNode }): ReactNode {
  return (
    <button type="button" onClick={onClick} className="link text-left text-sm">
      {children}
    </button>
  );
}
