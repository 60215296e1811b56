import { describeTrigger, readSpecText, type Spec } from "@loopgate/spec";
import { Link } from "@tanstack/react-router";
import { ClipboardPaste } from "lucide-react";
import type { ReactNode } from "react";
import { Badge, IconTile } from "../../ui/badge";
import { buttonClass } from "../../ui/button";
import { triggerLookOf } from "../../ui/kinds";
import { Page } from "../../ui/page";
import { exampleTexts } from "./examples";
import { BLANK } from "./search";
import { useDraft } from "./use-draft";

const examples = [...exampleTexts]
  .map(([start, text]) => {
    const { name, description, spec } = readSpecText(text);
    const json = JSON.stringify(spec);
    const connections = new Set(Array.from(json.matchAll(/"connection":"([^"]+)"/g), ([, connection]) => connection));
    const needs = [...connections, ...(/"node":"(model|agent)"/.test(json) ? ["a model"] : [])];
    return { start, name, description, trigger: (spec as Spec).trigger, needs };
  })
  .sort((a, b) => a.needs.length - b.needs.length);

function DraftBadge({ start }: { start: string }): ReactNode {
  return useDraft(start).text && <Badge tone="accent">Your draft</Badge>;
}

export function Gallery(): ReactNode {
  return (
    <Page
      title="Compose"
      subtitle="Start from an example, change it, and try it with made-up answers. Nothing runs until it is approved."
      actions={
        <Link to="/compose" search={{ start: BLANK }} className={buttonClass()}>
          <ClipboardPaste /> Paste JSON or YAML <DraftBadge start={BLANK} />
        </Link>
      }
    >
      <ul aria-label="Examples" className="grid grid-cols-1 gap-4 sm:grid-cols-2 xl:grid-cols-3">
        {examples.map(({ start, name, description, trigger, needs }) => (
          <li key={name} className="relative flex flex-col gap-2.5 rounded-xl border p-4 text-sm hover:bg-sunken">
            <div className="flex items-center gap-2.5">
              <IconTile tone="accent" icon={triggerLookOf(trigger).icon} />
              <Link to="/compose" search={{ start }} className="stretched mr-auto font-semibold text-base">
                {name}
              </Link>
              <DraftBadge start={start} />
            </div>
            <p>{description}</p>
            <p className="text-muted">{describeTrigger(trigger)}</p>
            <p className="mt-auto flex flex-wrap items-center gap-1.5 pt-1 text-muted text-xs">
              {needs.length === 0 ? <Badge tone="ok">Needs no set-up</Badge> : "Needs"}
              {needs.map((need) => (
                <Badge key={need}>{need}</Badge>
              ))}
            </p>
          </li>
        ))}
      </ul>
      <p className="text-muted text-sm">
        Rather say it in your own words?{" "}
        <Link to="/settings/keys" className="link">
          Connect an agent
        </Link>{" "}
        and ask it for a loop.
      </p>
    </Page>
  );
}
