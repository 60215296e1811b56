import { Plus, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "../../../ui/button";
import { TextInput } from "../../../ui/form";

interface Header {
  id: number;
  name: string;
  value: string;
  isStored: boolean;
}

interface Headers {
  controls: ReactNode;
  /** As `put_connection` takes them: null removes a stored header, and one that is left out stays. */
  changes: Record<string, string | null>;
}

export function useHeaders(storedNames: string[], areKept: boolean): Headers {
  const [rows, setRows] = useState<Header[]>(storedNames.map((name, id) => ({ id, name, value: "", isStored: true })));
  const edit = (id: number, change: Partial<Header>): void =>
    setRows(rows.map((row) => (row.id === id ? { ...row, ...change } : row)));
  const add = (): void => setRows([...rows, { id: (rows.at(-1)?.id ?? 0) + 1, name: "", value: "", isStored: false }]);

  const removed = areKept ? storedNames.filter((name) => !rows.some((row) => row.name === name)) : [];
  const changes = Object.fromEntries([
    ...removed.map((name) => [name, null]),
    ...rows.filter(({ value }) => value !== "").map(({ name, value }) => [name.trim(), value]),
  ]);
  const controls = (
    <div className="grid grid-cols-1 gap-2">
      {rows.map(({ id, name, value, isStored }) => (
        <div key={id} className="flex gap-2">
          <TextInput
            aria-label="Header name"
            placeholder="X-Api-Key"
            required
            readOnly={isStored}
            value={name}
            onChange={(event) => edit(id, { name: event.target.value })}
          />
          <TextInput
            aria-label="Header value"
            type="password"
            autoComplete="new-password"
            placeholder={isStored && areKept ? "Stored" : "Value"}
            required={!isStored || !areKept}
            value={value}
            onChange={(event) => edit(id, { value: event.target.value })}
          />
          <Button
            variant="ghost"
            icon={X}
            aria-label={`Remove the header ${name}`}
            onClick={() => setRows(rows.filter((row) => row.id !== id))}
          />
        </div>
      ))}
      <Button size="sm" icon={Plus} onClick={add} className="w-fit">
        Add a header
      </Button>
    </div>
  );
  return { controls, changes };
}
