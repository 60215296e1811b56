import type { ReactNode } from "react";
import { cn } from "../lib/cn";
import { toneGround } from "./tone";

const HEADER = /^(index |--- (a\/|\/dev\/null|")|\+\+\+ (b\/|\/dev\/null|"))/;

function lookOf(line: string): string | false {
  if (line.startsWith("diff --git ")) return "border-t bg-surface py-1 font-semibold first:border-t-0";
  if (line.startsWith("@@") || HEADER.test(line)) return "text-muted";
  return line.startsWith("+") ? toneGround.ok : line.startsWith("-") && toneGround.danger;
}

/** A diff as git prints it. Long lines wrap, so that none hides its end. */
export function Diff({ text }: { text: string }): ReactNode {
  return (
    <pre className="overflow-clip rounded-lg border bg-sunken text-xs leading-5">
      {Array.from(text.split("\n").entries(), ([position, line]) => (
        <span key={position} className={cn("their-text block min-h-5 px-3", lookOf(line))}>
          {line}
        </span>
      ))}
    </pre>
  );
}
