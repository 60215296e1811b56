import { keepPreviousData } from "@tanstack/react-query";
import { ChevronDown } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useOperation } from "../../api/queries";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { SearchInput } from "../../ui/form";
import { Loaded } from "../../ui/states";
import { LookBadge, loopStatusLooks } from "../../ui/status";

interface LoopFilterProps {
  loopId: string | undefined;
  onChange(loopId: string | undefined): void;
}

/** Picks a loop by searching, since there may be thousands. */
export function LoopFilter({ loopId, onChange }: LoopFilterProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const chosen = useOperation("get_loop", { loop_id: loopId ?? "" }, { enabled: loopId !== undefined });
  const choose = (choice: string | undefined): void => {
    setOpen(false);
    onChange(choice);
  };
  return (
    <>
      <Button
        onClick={() => setOpen(true)}
        className="justify-between px-2.5 font-normal max-sm:w-full max-md:text-lg sm:w-56"
      >
        <span className="truncate">{loopId ? (chosen.data?.name ?? "One loop") : "Any loop"}</span>
        <ChevronDown className="text-muted" />
      </Button>
      {isOpen && (
        <Dialog title="Choose a loop" onClose={() => setOpen(false)}>
          <LoopChoices onChoose={choose} />
        </Dialog>
      )}
    </>
  );
}

function LoopChoices({ onChoose }: { onChoose: LoopFilterProps["onChange"] }): ReactNode {
  const [search, setSearch] = useState("");
  const loops = useOperation(
    "list_loops",
    { search: search || undefined, limit: 10 },
    { placeholderData: keepPreviousData },
  );
  const rowClass = "flex w-full items-center gap-2 rounded-lg p-2 text-left text-sm hover:bg-hover";
  return (
    <>
      <SearchInput label="Search loops" value={search} onSearch={setSearch} />
      <div className="-mx-2">
        <button type="button" onClick={() => onChoose(undefined)} className={rowClass}>
          Any loop
        </button>
        <Loaded query={loops}>
          {({ items }) =>
            items.map(({ loop_id, name, version, status }) => (
              <button key={loop_id} type="button" onClick={() => onChoose(loop_id)} className={rowClass}>
                <span className="truncate">{name}</span>
                <span className="mr-auto text-muted">v{version}</span>
                <LookBadge look={loopStatusLooks[status]} />
              </button>
            ))
          }
        </Loaded>
        {loops.data?.items.length === 0 && <p className="p-2 text-muted text-sm">No loop has that in its name.</p>}
      </div>
    </>
  );
}
