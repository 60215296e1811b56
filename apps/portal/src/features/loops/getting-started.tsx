import { Bot, LayoutTemplate } from "lucide-react";
import type { ReactNode } from "react";
import { useSession } from "../../api/session";
import { IconTile } from "../../ui/badge";
import { buttonClass } from "../../ui/button";
import { CodeBlock } from "../../ui/copy";
import { Panel } from "../../ui/page";

const stages = {
  Propose: "An agent, or you, writes down a recurring job as a loop.",
  Approve: "You read what it can do, in plain words, and say yes or no.",
  Rehearse: "It runs in shadow, and you see what it would have changed.",
  Activate: "Only now does it act, asking first wherever you told it to.",
};

/** What an install with no loops shows. */
export function GettingStarted(): ReactNode {
  const mcpUrl = new URL("/mcp", useSession().portal_url).href;
  return (
    <>
      <Panel title="Welcome to Loopgate" description="Nothing changes outside until you have let it.">
        <ol className="grid gap-4 sm:grid-cols-2 lg:grid-cols-4">
          {Object.entries(stages).map(([name, text], position) => (
            <li key={name} className="border-t-2 pt-2.5 text-sm first:border-primary">
              <p className="font-medium">
                {position + 1}. {name}
              </p>
              <p className="text-muted">{text}</p>
            </li>
          ))}
        </ol>
      </Panel>
      <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-2">
        <Panel
          title={
            <span className="flex items-center gap-2.5">
              <IconTile tone="accent" icon={LayoutTemplate} /> Start from an example
            </span>
          }
        >
          <p className="text-muted text-sm">
            Refund approval, issue triage, an uptime alert and more. Try one with made-up answers before you propose it.
          </p>
          <a href="/compose" className={`${buttonClass({ variant: "primary" })} w-fit`}>
            Browse the examples
          </a>
        </Panel>
        <Panel
          title={
            <span className="flex items-center gap-2.5">
              <IconTile tone="accent" icon={Bot} /> Connect an agent
            </span>
          }
        >
          <p className="text-muted text-sm">
            Make a key, and give it with this address to any agent that speaks MCP. Then ask the agent for a loop. Its
            proposal lands in your inbox.
          </p>
          <CodeBlock label="the MCP address" text={mcpUrl} />
          <a href="/settings/keys" className={`${buttonClass()} w-fit`}>
            Make an agent key
          </a>
        </Panel>
      </div>
    </>
  );
}
