import type { JsonObject } from "@loopgate/spec";
import type { ReactNode } from "react";
import { fromText, toText } from "../../lib/values";
import { Field, TextArea } from "../../ui/form";
import { ValueControl } from "../../ui/values-form";
import { type ArgsEdit, applyEdits, leavesOf, readArgs } from "./args";

interface ArgsEditorProps {
  original: JsonObject;
  edit: ArgsEdit;
  onEdit(edit: ArgsEdit): void;
}

/** A field for each value of a call's args, or the whole as JSON for adding and removing fields. */
export function ArgsEditor({ original, edit, onEdit }: ArgsEditorProps): ReactNode {
  if ("json" in edit) {
    const reading = fromText("json", edit.json);
    const error = "error" in reading ? reading.error : "Give an object, in curly braces.";
    return (
      <Field label="What to send, as JSON" error={readArgs(original, edit) ? undefined : error}>
        <TextArea
          value={edit.json}
          spellCheck={false}
          onChange={(event) => onEdit({ json: event.target.value })}
          className="max-h-none! font-mono"
        />
      </Field>
    );
  }

  const { values, errors } = applyEdits(original, edit.leaves);
  return (
    <>
      {leavesOf(original).map(({ key, path, type, value }) => {
        const before = toText(type, value);
        const text = edit.leaves.get(key) ?? before;
        return (
          <Field
            key={key}
            label={path.join(" › ")}
            error={errors.get(key)}
            hint={text !== before && `Was ${before || "empty"}`}
          >
            <ValueControl
              type={type}
              text={text}
              onChange={(typed) => onEdit({ leaves: new Map(edit.leaves).set(key, typed) })}
            />
          </Field>
        );
      })}
      <button type="button" onClick={() => onEdit({ json: toText("json", values) })} className="link w-fit text-sm">
        Edit as JSON
      </button>
    </>
  );
}
