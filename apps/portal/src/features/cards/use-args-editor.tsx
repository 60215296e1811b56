import type { JsonObject } from "@loopgate/spec";
import { type ReactNode, useState } from "react";
import { type Edits, fromText, isObject, toText } from "../../lib/values";
import { Field, TextArea } from "../../ui/form";
import { ValueControl } from "../../ui/values-form";
import { applyEdits, leavesOf } from "./args";

interface ArgsEditor {
  controls: ReactNode;
  /** Undefined while something typed is wrong. */
  args: JsonObject | undefined;
  reset(): void;
}

/** A field for each value of a call's args, or the whole as JSON for adding and removing fields. */
export function useArgsEditor(original: JsonObject): ArgsEditor {
  const [edits, setEdits] = useState<Edits>(new Map());
  const [json, setJson] = useState<string>();
  const { values, errors } = applyEdits(original, edits);
  const reset = (): void => {
    setEdits(new Map());
    setJson(undefined);
  };

  if (json !== undefined) {
    const reading = fromText("json", json);
    const args = "value" in reading && isObject(reading.value) ? reading.value : undefined;
    const error = "error" in reading ? reading.error : "Give an object, in curly braces.";
    const controls = (
      <Field label="What to send, as JSON" error={args ? undefined : error}>
        <TextArea
          value={json}
          spellCheck={false}
          onChange={(event) => setJson(event.target.value)}
          className="font-mono"
        />
      </Field>
    );
    return { controls, args, reset };
  }

  const controls = (
    <>
      {leavesOf(original).map(({ key, path, type, value }) => {
        const before = toText(type, value);
        const text = edits.get(key) ?? before;
        return (
          <Field
            key={key}
            label={path.join(" › ")}
            error={errors.get(key)}
            hint={text !== before && `Was ${before || "empty"}`}
          >
            <ValueControl type={type} text={text} onChange={(typed) => setEdits(new Map(edits).set(key, typed))} />
          </Field>
        );
      })}
      <button type="button" onClick={() => setJson(toText("json", values))} className="link w-fit text-sm">
        Edit as JSON
      </button>
    </>
  );
  return { controls, args: errors.size === 0 ? values : undefined, reset };
}
