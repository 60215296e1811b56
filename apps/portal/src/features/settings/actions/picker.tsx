import type { Effect, InputOf, OutputOf } from "@loopgate/spec";
import { useNavigate } from "@tanstack/react-router";
import { SearchX } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useChange } from "../../../api/queries";
import { countOf } from "../../../lib/format";
import { Badge } from "../../../ui/badge";
import { Button } from "../../../ui/button";
import { Checkbox, SearchInput } from "../../../ui/form";
import { LookFilter } from "../../../ui/look-filter";
import { ErrorNotice, Notice } from "../../../ui/notice";
import { Panel } from "../../../ui/page";
import { Empty } from "../../../ui/states";
import { effectLooks, LookBadge } from "../../../ui/status";
import { ShowMore } from "../../../ui/table";
import { toast } from "../../../ui/toast";

type Offer = OutputOf<"preview_import">["items"][number];

/** A large API has over a thousand operations. Searching and picking cover them all; only drawing is held back. */
const DRAWN_AT_ONCE = 50;

function fits(offer: Offer, search: string, effect: Effect | undefined): boolean {
  const text = [offer.name, offer.method, offer.path, offer.description].join(" ").toLowerCase();
  const words = search.toLowerCase().split(/\s+/);
  return (!effect || offer.claimed.effect === effect) && words.every((word) => text.includes(word));
}

export function Picker({ origin, offers }: { origin: InputOf<"preview_import">; offers: Offer[] }): ReactNode {
  const navigate = useNavigate();
  const [search, setSearch] = useState("");
  const [effect, setEffect] = useState<Effect>();
  const [drawn, setDrawn] = useState(DRAWN_AT_ONCE);
  const [picked, setPicked] = useState<ReadonlySet<string>>(new Set());
  const bring = useChange("import_actions", {
    onSuccess({ items, skipped }): void {
      toast(`Imported ${countOf(items.length, "action")}`);
      if (skipped.length === 0) void navigate({ to: "/settings/actions", search: { show: "unconfirmed" } });
    },
  });

  const skipped = bring.data?.skipped ?? [];
  const found = offers.filter((offer) => fits(offer, search, effect));
  const pickable = found.filter(({ problem }) => !problem).map(({ name }) => name);
  const pick = (names: string[], isPicked: boolean): void => {
    const next = new Set(picked);
    for (const name of names) next[isPicked ? "add" : "delete"](name);
    setPicked(next);
  };
  const filters = (
    <>
      <SearchInput label="Search what it offers" value={search} onSearch={setSearch} className="w-full sm:w-64" />
      <LookFilter label="Claimed effect" any="Any effect" looks={effectLooks} value={effect} onChange={setEffect} />
    </>
  );
  return (
    <Panel flush title={`${origin.name} offers ${countOf(offers.length, "action")}`} actions={filters}>
      <div className="sticky top-0 z-10 grid grid-cols-1 gap-2 border-b bg-sunken px-4 py-2">
        <div className="flex flex-wrap items-center justify-between gap-2">
          <Checkbox
            checked={pickable.length > 0 && pickable.every((name) => picked.has(name))}
            onChange={(event) => pick(pickable, event.target.checked)}
          >
            Pick all {pickable.length.toLocaleString("en-US")}
          </Checkbox>
          <Button
            variant="primary"
            busy={bring.isPending}
            blocked={picked.size === 0 && "Pick at least one."}
            onClick={() => bring.mutate({ ...origin, names: [...picked] })}
          >
            Import {countOf(picked.size, "action")}
          </Button>
        </div>
        <ErrorNotice error={bring.error} />
        {skipped.length > 0 && (
          <Notice tone="warn" role="status" title={`${countOf(skipped.length, "action")} could not be imported`}>
            <ul className="max-h-32 overflow-y-auto">
              {skipped.map(({ name, problem }) => (
                <li key={name} className="their-text">
                  {name}: {problem}
                </li>
              ))}
            </ul>
          </Notice>
        )}
      </div>
      {found.length === 0 && <Empty icon={SearchX} title="Nothing fits these filters" />}
      <ul aria-label="On offer" className="divide-y">
        {found.slice(0, drawn).map(({ name, description, method, path, claimed, imported, problem }) => (
          <li key={name} className="flex flex-wrap items-center gap-x-3 gap-y-1 px-4 py-2.5 hover:bg-sunken">
            <Checkbox
              checked={picked.has(name)}
              disabled={problem !== null}
              onChange={(event) => pick([name], event.target.checked)}
              className="min-w-0 flex-1 basis-64"
            >
              <span className="wrap-anywhere">
                <span className="mr-1 font-medium">{name}</span>{" "}
                {method && (
                  <code className="text-muted text-xs">
                    {method} {path}
                  </code>
                )}
              </span>
              {problem ? (
                <span className="their-text block text-warn">{problem}</span>
              ) : (
                <span className="block truncate text-muted">{description}</span>
              )}
            </Checkbox>
            <span className="flex gap-1.5 max-sm:ml-6">
              {imported && <Badge>Imported before</Badge>}
              <LookBadge look={effectLooks[claimed.effect]} />
            </span>
          </li>
        ))}
      </ul>
      <ShowMore left={found.length - drawn} onClick={() => setDrawn(drawn * 2)} />
    </Panel>
  );
}
