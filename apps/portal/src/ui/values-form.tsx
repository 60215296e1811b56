import type { Input, Json, JsonObject } from "@loopgate/spec";
import { type ReactNode, useState } from "react";
import { humanize } from "../lib/format";
import { type Edits, readForm, standingValue, toText } from "../lib/values";
import { Field, Select, TextArea, TextInput } from "./form";

interface ValueControlProps {
  type: Input["type"];
  choices?: Json[];
  text: string;
  /** A list of choices then keeps its empty one. */
  optional?: boolean;
  onChange(text: string): void;
}

/** The control that suits one value. */
export function ValueControl({ type, choices, text, optional, onChange }: ValueControlProps): ReactNode {
  const bound = { value: text, onChange: (event: { target: { value: string } }) => onChange(event.target.value) };
  const options = choices ?? (type === "boolean" ? [true, false] : undefined);
  if (options) {
    return (
      <Select {...bound}>
        {(optional || text === "") && <option value="">{optional ? "None" : "Choose…"}</option>}
        {options.map((option) => (
          <option key={toText(type, option)} value={toText(type, option)}>
            {typeof option === "boolean" ? (option ? "Yes" : "No") : toText("string", option)}
          </option>
        ))}
      </Select>
    );
  }
  if (type === "number") return <TextInput {...bound} inputMode="decimal" />;
  if (type === "json") return <TextArea {...bound} spellCheck={false} className="max-h-none! font-mono" />;
  return (
    <TextArea {...bound} rows={1} className="max-h-none! min-h-8 resize-none py-1.25 max-md:min-h-10 max-md:py-1.75" />
  );
}

interface ValueFieldsProps {
  fields: readonly Input[];
  /** What they hold before anyone types. */
  standing: JsonObject;
  edits: Edits;
  errors: ReadonlyMap<string, string> | undefined;
  onEdit(edits: Edits): void;
}

export function ValueFields({ fields, standing, edits, errors, onEdit }: ValueFieldsProps): ReactNode {
  const { values } = readForm(fields, standing, edits);
  return fields.map((field) => {
    const { name, type, required, description } = field;
    const takesDefault = !required && field.default !== undefined && !Object.hasOwn(values, name);
    return (
      <Field
        key={name}
        label={humanize(name)}
        hint={[description, takesDefault && "Left empty, it takes its default."].filter(Boolean).join(" ") || undefined}
        optional={!required}
        error={errors?.get(name)}
      >
        <ValueControl
          type={type}
          choices={field.choices}
          optional={!required}
          text={edits.get(name) ?? toText(type, standingValue(field, standing))}
          onChange={(text) => onEdit(new Map(edits).set(name, text))}
        />
      </Field>
    );
  });
}

interface ValuesForm {
  controls: ReactNode;
  /** The values, or undefined after marking the fields that are wrong. */
  read(): JsonObject | undefined;
}

/** A form for a loop's inputs or a question's fields, which keeps what is typed. */
export function useValuesForm(fields: readonly Input[], standing: JsonObject): ValuesForm {
  const [edits, setEdits] = useState<Edits>(new Map());
  const [isChecked, setChecked] = useState(false);
  const { values, errors } = readForm(fields, standing, edits);
  return {
    controls: (
      <ValueFields
        fields={fields}
        standing={standing}
        edits={edits}
        errors={isChecked ? errors : undefined}
        onEdit={setEdits}
      />
    ),
    read(): JsonObject | undefined {
      setChecked(true);
      return errors.size === 0 ? values : undefined;
    },
  };
}
