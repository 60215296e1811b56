import { serves } from "@loopgate/spec";
import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useOperation } from "../../../api/queries";
import { useHasGrant } from "../../../api/session";
import { Checkbox } from "../../../ui/form";
import type { Form } from "./form";

const toggled = (names: string[], name: string): string[] =>
  names.includes(name) ? names.filter((other) => other !== name) : [...names, name];

interface ReachProps {
  form: Form;
  /** The connections that the loop uses, which are ticked when they are first restricted. */
  used: string[];
  onChange(form: Form): void;
}

/** The settings that most owners leave alone. The mandate's sentence always says how they stand. */
export function Reach({ form, used, onChange }: ReachProps): ReactNode {
  const { connections, starters, agent_starts } = form;
  const existing =
    useOperation("list_connections", { limit: 200 }, { enabled: useHasGrant("admin") }).data?.items ?? [];
  const [first] = useState(connections ?? []);
  const people = useOperation("list_people", { limit: 200 }).data?.items ?? [];
  const names = new Set([
    ...used,
    ...first,
    ...existing.filter(({ kind }) => !serves(kind, "models")).map(({ name }) => name),
  ]);
  const audiences = new Map([
    ["owner", "The loop's owner"],
    ...starters.filter((name) => name !== "owner").map((name) => [name, name] as const),
    ...people.flatMap(({ teams }) => teams.map((team) => [`team:${team}`, `The team ${team}`] as const)),
    ...people.map(({ email, name }) => [email, name] as const),
  ]);
  return (
    <details className="group rounded-xl border">
      <summary className="flex list-none items-center gap-2 p-4 font-medium text-sm">
        <ChevronRight className="text-muted group-open:rotate-90" /> Connections, and starts by hand
      </summary>
      <div className="grid grid-cols-1 gap-5 px-4 pb-4 sm:grid-cols-2">
        <fieldset className="grid min-w-0 content-start gap-2.5">
          <legend className="mb-2 text-muted text-sm">Where it may read and write</legend>
          <Checkbox
            checked={!connections}
            onChange={() => onChange({ ...form, connections: connections ? undefined : used })}
          >
            Over any connection
          </Checkbox>
          {connections &&
            Array.from(names, (name) => (
              <Checkbox
                key={name}
                checked={connections.includes(name)}
                onChange={() => onChange({ ...form, connections: toggled(connections, name) })}
                className="wrap-anywhere pl-6"
              >
                {name}
                {used.includes(name) && !connections.includes(name) && (
                  <span className="text-warn"> (the loop needs it)</span>
                )}
              </Checkbox>
            ))}
        </fieldset>
        <fieldset className="grid min-w-0 content-start gap-2.5">
          <legend className="mb-2 text-muted text-sm">A case started by hand is covered if started by</legend>
          <div className="grid max-h-48 gap-2.5 overflow-y-auto">
            {Array.from(audiences, ([name, label]) => (
              <Checkbox
                key={name}
                checked={starters.includes(name)}
                onChange={() => onChange({ ...form, starters: toggled(starters, name) })}
                className="wrap-anywhere"
              >
                {label}
              </Checkbox>
            ))}
          </div>
          <Checkbox
            checked={agent_starts}
            onChange={() => onChange({ ...form, agent_starts: !agent_starts })}
            className="border-t pt-2.5"
          >
            Or by their agents
          </Checkbox>
        </fieldset>
      </div>
    </details>
  );
}
