import type { Input, Json, JsonObject } from "@loopgate/spec";
import { type ReactNode, useState } from "react";
import { humanize } from "../lib/format";
import { type Edits, readForm, standingValue, toText } from "../lib/values";
import { Field, Select, TextArea, TextInput } from "./form";

interface ValueControlProps {
  type: Input["type"];
  choices?: Json[];
  text: string;
  onChange(text: string): void;
}

/** The control that suits one value. */
export function ValueControl({ type, choices, text, onChange }: ValueControlProps): ReactNode {
  const bound = { value: text, onChange: (event: { target: { value: string } }) => onChange(event.target.value) };
  const options = choices ?? (type === "boolean" ? [true, false] : undefined);
  if (options) {
    return (
      <Select {...bound}>
        {text === "" && <option value="">Choose…</option>}
        {options.map((option) => (
          <option key={toText(type, option)} value={toText(type, option)}>
            {typeof option === "boolean" ? (option ? "Yes" : "No") : toText("string", option)}
          </option>
        ))}
      </Select>
    );
  }
  if (type === "number") return <TextInput {...bound} inputMode="decimal" />;
  if (type === "json") return <TextArea {...bound} spellCheck={false} className="font-mono" />;
  return <TextArea {...bound} rows={1} className="min-h-8 resize-none py-1.25 max-md:min-h-10 max-md:py-1.75" />;
}

interface ValuesForm {
  controls: ReactNode;
  /** The values, or undefined after marking the fields that are wrong. */
  read(): JsonObject | undefined;
}

/** A form for a loop's inputs or a question's fields. `standing` is what they hold before anyone types. */
export function useValuesForm(fields: readonly Input[], standing: JsonObject): ValuesForm {
  const [edits, setEdits] = useState<Edits>(new Map());
  const [isChecked, setChecked] = useState(false);
  const { values, errors } = readForm(fields, standing, edits);
  return {
    controls: fields.map((field) => (
      <Field
        key={field.name}
        label={humanize(field.name)}
        hint={field.description}
        optional={!field.required && standingValue(field, standing) === undefined}
        error={isChecked ? errors.get(field.name) : undefined}
      >
        <ValueControl
          type={field.type}
          choices={field.choices}
          text={edits.get(field.name) ?? toText(field.type, standingValue(field, standing))}
          onChange={(text) => setEdits(new Map(edits).set(field.name, text))}
        />
      </Field>
    )),
    read(): JsonObject | undefined {
      setChecked(true);
      return errors.size === 0 ? values : undefined;
    },
  };
}
