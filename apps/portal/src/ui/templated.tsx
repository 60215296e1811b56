import type { ReactNode } from "react";

/** Text from a spec, with each `{{ template }}` shown as a blank to be filled in rather than as code. */
export function Templated({ text }: { text: string }): ReactNode {
  return Array.from(text.split(/{{(.*?)}}/).entries(), ([position, part]) =>
    position % 2 === 0 ? (
      part
    ) : (
      <span
        key={position}
        title={`Filled in for each case, from ${part.trim()}`}
        className="rounded bg-ink/8 box-decoration-clone px-1"
      >
        {part.trim().replace(/^inputs\.(\w+)$/, "$1")}
      </span>
    ),
  );
}
