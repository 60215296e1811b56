import type { Json } from "@loopgate/spec";
import { type ReactNode, useState } from "react";
import { humanize } from "../../../lib/format";
import { isObject, toText } from "../../../lib/values";
import { Field } from "../../../ui/form";
import { ValueControl } from "../../../ui/values-form";
import { assemble, type Blank, guess } from "./blanks";

export interface MadeUpField extends Blank {
  choices?: Json[];
}

/** A field for each property of a model's output schema, with its choices where it has any. */
export function fieldsOfSchema(schema: Json | undefined): MadeUpField[] {
  if (!isObject(schema) || !isObject(schema.properties)) return [];
  return Object.entries(schema.properties).map(([name, property]) => {
    const { type, enum: listed } = isObject(property) ? property : { type: null, enum: null };
    const choices = Array.isArray(listed) ? listed : type === "boolean" ? [true, false] : undefined;
    return { path: [name], choices, example: choices && toText("string", choices[0]) };
  });
}

function labelOf({ path }: Blank, whole: string): string {
  const keys = path.filter((key, position) => key !== "body" || position > 0 || path.length === 1);
  return humanize(keys.map((key) => (typeof key === "number" ? `item ${key + 1}` : key)).join(" › ")) || whole;
}

/** A form for a value that would come from outside. `whole` names the value, for when it is not read in parts. */
export function useMadeUp(
  fields: MadeUpField[],
  whole: string,
): { controls: ReactNode; value: Json; isBlank: boolean } {
  const [typed, setTyped] = useState<ReadonlyMap<string, string>>(new Map());
  const keyOf = ({ path }: Blank): string => JSON.stringify(path);
  const textOf = (field: Blank): string => typed.get(keyOf(field)) ?? field.example ?? "";
  return {
    value: assemble(fields.map((field) => [field.path, guess(textOf(field))])),
    isBlank: fields.every((field) => textOf(field) === ""),
    controls: fields.map((field) => (
      <Field key={keyOf(field)} label={labelOf(field, whole)}>
        <ValueControl
          type="string"
          choices={field.choices}
          text={textOf(field)}
          onChange={(text) => setTyped(new Map(typed).set(keyOf(field), text))}
        />
      </Field>
    )),
  };
}
