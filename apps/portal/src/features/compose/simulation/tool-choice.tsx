import { isJsonObject, type Json, type ProgramNode, toolNameOf } from "@loopgate/spec";
import { type ReactNode, useState } from "react";
import { Button } from "../../../ui/button";
import { Field, TextArea } from "../../../ui/form";
import { ValueControl } from "../../../ui/values-form";
import { guess } from "./blanks";

/** Lets the reader play a model that calls one of its tools. `onCall` is given the output of that turn. */
export function ToolChoice({ node, onCall }: { node: ProgramNode<"agent">; onCall(output: Json): void }): ReactNode {
  const names = node.tools.map(toolNameOf);
  const [chosen, setChosen] = useState(names[0] ?? "");
  const [text, setText] = useState("{}");
  const name = names.includes(chosen) ? chosen : (names[0] ?? "");
  const args = guess(text);
  const problem = isJsonObject(args) ? undefined : 'Give an object, such as {"amount": 10}.';
  return (
    <div className="grid grid-cols-1 gap-3 border-t pt-3">
      <Field label="Or it calls a tool">
        <ValueControl type="string" choices={names} text={name} onChange={setChosen} />
      </Field>
      <Field label="With these args, as JSON" error={problem}>
        <TextArea
          value={text}
          spellCheck={false}
          onChange={(event) => setText(event.target.value)}
          className="font-mono"
        />
      </Field>
      <Button className="w-fit" blocked={problem} onClick={() => onCall({ tool_calls: [{ name, args }] })}>
        It calls the tool
      </Button>
    </div>
  );
}
