import { z } from "zod";
import type { JsonObject } from "../../json";
import { coreOf, fieldsOf, isRequired, optionsOf, type Schema, titleOf, valuesOf } from "../introspect";
import { commonNodeFields, inputSchema, nodeSchema, routeSchema } from "../nodes";
import { rubricSchema, specSchema } from "../spec";
import { functionGroups } from "../templates/guide";
import { triggerKinds, triggerSchema } from "../triggers";
import { listOf } from "../words";

/** A JSON Schema of a spec as its author writes it, for editors. Compose checks more than a schema can say. */
export function specJsonSchema(): JsonObject {
  return { ...(z.toJSONSchema(specSchema, { io: "input" }) as JsonObject), title: "Loopgate loop spec" };
}

/** Every field of a spec as compact Markdown, made from the schemas so that it cannot drift. */
export function specReference(): string {
  const nodes = optionsOf(nodeSchema).flatMap((option) => {
    const { node, ...fields } = fieldsOf(option);
    const own = Object.entries(fields).filter(([name]) => !Object.hasOwn(commonNodeFields, name));
    return ["", `#### \`"node": "${valuesOf(node)[0]}"\``, node?.description, ...fieldLines(Object.fromEntries(own))];
  });
  const alternatives = (schema: Schema): string[] => [
    ...new Set(optionsOf(schema).flatMap((option) => fieldLines(fieldsOf(option), "", false))),
  ];
  return [
    "A field marked * is required. No other fields are accepted.",
    ...["", "### Spec", ...fieldLines(fieldsOf(specSchema))],
    ...["", "### Trigger", `Exactly one of ${listOf(Object.keys(triggerKinds))}.`, ...alternatives(triggerSchema)],
    ...["", "### Input", ...fieldLines(fieldsOf(inputSchema))],
    ...["", "### Rubric", "A name, and either assert or judge.", ...alternatives(rubricSchema)],
    ...[
      "",
      "### Route",
      "An object with exactly one of these. A reason may hold templates.",
      ...alternatives(routeSchema),
    ],
    ...["", "### Nodes", "Every node may have:", ...fieldLines(commonNodeFields), ...nodes],
    "",
    "### Values",
    "- duration: `500ms`, `90s`, `5m`, `1h30m`, `2d`, `1w` or `PT5M`. Never a bare number, a month or a year.",
    "- audience: `owner`, an email address, `team:<name>`, or a list of these. Never a template.",
    "- template: `{{ … }}` in a string holds a CEL expression. A string that is exactly one template keeps the " +
      "result's type. In scope: `inputs.<name>`; `steps.<id>` (`output`, `error`, `visits`, and `status`: " +
      "succeeded, failed, held or null); `trigger` " +
      "(`source`, `due_at`, `body`, `headers`, `query`); `case` (`id`, `rollout`, `started_at`, `previous_started_at`); and " +
      "inside for_each, `item` and `index`.",
    ...["", "### Functions", "These are all. An arg with ? may be left out."],
    ...functionGroups.map(([calls, note]) => `- \`${calls.join("`, `")}\`${note && `: ${note}`}`),
    "",
  ].join("\n");
}

function fieldLines(fields: Record<string, Schema>, indent = "", marksRequired = true): string[] {
  return Object.entries(fields).flatMap(([name, field]) => {
    const mark = marksRequired && isRequired(field) ? "*" : "";
    const fallback = field instanceof z.ZodDefault ? ` Default: ${JSON.stringify(field.parse(undefined))}.` : "";
    const line = `${indent}- \`${name}\`${mark} (${typeOf(field)}): ${field.description}${fallback}`;
    const core = coreOf(field);
    // A tool has no section of its own, as inputs and rubrics have.
    const inner = core instanceof z.ZodArray && titleOf(core.element as Schema) === "tool" ? core.element : core;
    return [line, ...fieldLines(fieldsOf(inner as Schema), `${indent}  `)];
  });
}

function typeOf(schema: Schema): string {
  const core = coreOf(schema);
  const title = titleOf(core);
  if (title) return title;
  if (valuesOf(core).length > 0) return valuesOf(core).join(" | ");
  if (core instanceof z.ZodUnion) return optionsOf(core).map(typeOf).join(" | ");
  if (core instanceof z.ZodArray) return `list of ${typeOf(core.element as Schema)}`;
  if (core instanceof z.ZodNumber && core.format === "safeint") return "integer";
  if (core instanceof z.ZodUnknown) return "JSON";
  return core instanceof z.ZodRecord ? "object" : core.type;
}
