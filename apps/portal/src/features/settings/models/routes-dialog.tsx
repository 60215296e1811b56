import { efforts, type ModelRole, type ModelRoute } from "@loopgate/spec";
import { ArrowUp, Plus, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useChange } from "../../../api/queries";
import { humanize } from "../../../lib/format";
import { Button } from "../../../ui/button";
import { FormDialog } from "../../../ui/dialog";
import { Field, Select, TextInput } from "../../../ui/form";
import { closeWith } from "../parts";

/** A route as it is typed. */
type Row = { id: number } & Record<"connection" | "model" | "input" | "output" | "effort" | "limit", string>;

interface RoutesDialogProps {
  role: ModelRole;
  routes: ModelRoute[];
  /** The names of the connections that serve models. */
  providers: string[];
  onClose(): void;
}

function toRow(route: ModelRoute, id: number): Row {
  const { connection, model, effort = "", max_output_tokens = "" } = route;
  const [input, output] = [String(route.input_usd_per_mtok), String(route.output_usd_per_mtok)];
  return { id, connection, model, input, output, effort, limit: String(max_output_tokens) };
}

function toRoute({ connection, model, input, output, effort, limit }: Row): ModelRoute {
  return {
    connection,
    model: model.trim(),
    input_usd_per_mtok: Number(input),
    output_usd_per_mtok: Number(output),
    effort: efforts.find((each) => each === effort),
    max_output_tokens: limit === "" ? undefined : Number(limit),
  };
}

export function RoutesDialog({ role, routes, providers, onClose }: RoutesDialogProps): ReactNode {
  const blank = (id: number): Row => ({
    id,
    connection: providers[0] ?? "",
    model: "",
    input: "",
    output: "",
    effort: "",
    limit: "",
  });
  const [rows, setRows] = useState(routes.length > 0 ? routes.map(toRow) : [blank(0)]);
  const save = useChange("put_model_role", { onSuccess: closeWith("Saved", onClose) });

  const fields = (row: Row, position: number): ReactNode => {
    const others = rows.filter((other) => other !== row);
    const bind = (
      name: keyof Row,
    ): { value: Row[keyof Row]; onChange(event: { target: { value: string } }): void } => ({
      value: row[name],
      onChange: ({ target }) => setRows(rows.with(position, { ...row, [name]: target.value })),
    });
    return (
      <fieldset key={row.id} className="relative grid min-w-0 grid-cols-2 gap-3 rounded-xl border p-3">
        <legend className="float-left col-span-2 font-semibold text-sm">
          {position === 0 ? "First choice" : `Fallback ${position}`}
        </legend>
        <Field label="Connection">
          <Select {...bind("connection")}>
            {providers.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </Select>
        </Field>
        <Field label="Model">
          <TextInput required autoCapitalize="none" {...bind("model")} />
        </Field>
        <Field label="Input price">
          <TextInput type="number" required min={0} step="any" {...bind("input")} />
        </Field>
        <Field label="Output price">
          <TextInput type="number" required min={0} step="any" {...bind("output")} />
        </Field>
        <Field label="Effort" hint="How long it thinks.">
          <Select {...bind("effort")}>
            <option value="">Its default</option>
            {efforts.map((effort) => (
              <option key={effort}>{effort}</option>
            ))}
          </Select>
        </Field>
        <Field label="Token limit" hint="Thinking included.">
          <TextInput type="number" min={1} placeholder="1024" {...bind("limit")} />
        </Field>
        <div className="absolute top-2 right-2 flex">
          {position > 0 && (
            <Button
              variant="ghost"
              size="sm"
              icon={ArrowUp}
              aria-label="Try it sooner"
              onClick={() => setRows(others.toSpliced(position - 1, 0, row))}
            />
          )}
          <Button variant="ghost" size="sm" icon={X} aria-label="Remove this model" onClick={() => setRows(others)} />
        </div>
      </fieldset>
    );
  };
  return (
    <FormDialog
      title={`Models for ${humanize(role)}`}
      description="The next is tried when one is down. Prices are US dollars for a million tokens, and budgets are counted with them."
      submitLabel="Save"
      busy={save.isPending}
      error={save.error}
      onSubmit={() => save.mutate({ role, routes: rows.map(toRoute) })}
      onClose={onClose}
    >
      {rows.map(fields)}
      <Button
        size="sm"
        icon={Plus}
        onClick={() => setRows([...rows, blank(Math.max(0, ...rows.map(({ id }) => id)) + 1)])}
        className="w-fit"
      >
        {rows.length > 0 ? "Add a fallback" : "Add a model"}
      </Button>
    </FormDialog>
  );
}
