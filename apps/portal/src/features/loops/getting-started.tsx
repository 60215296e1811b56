import { Link } from "@tanstack/react-router";
import { Bot, LayoutTemplate } from "lucide-react";
import type { ReactNode } from "react";
import { useSession } from "../../api/session";
import { Badge, IconTile } from "../../ui/badge";
import { buttonClass } from "../../ui/button";
import { CodeBlock } from "../../ui/copy";
import { Panel } from "../../ui/page";

const stages = {
  Propose: "An agent, or you, writes down a recurring job as a loop.",
  Approve: "You read what it can do, in plain words, and say yes or no.",
  Rehearse: "It runs in shadow, and you see what it would have changed.",
  Activate: "Only now does it act, asking first wherever you told it to.",
};

const examples = ["Refund approval", "Issue triage", "Uptime alert", "Weekly report", "Deploy watch"];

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
      <div className="grid grid-cols-1 gap-5 lg:grid-cols-2">
        <Panel
          title={
            <span className="flex items-center gap-2.5">
              <IconTile tone="accent" icon={LayoutTemplate} /> Start from an example
            </span>
          }
        >
          <p className="text-muted text-sm">
            Each is a job that a team would really run. Change one to suit you, try it with made-up answers, and propose
            it when you like what it does.{" "}
          </p>
          <p className="flex flex-wrap gap-1.5">
            {examples.map((name) => (
              <Badge key={name}>{name}</Badge>
            ))}
          </p>
          <Link to="/compose" className={`${buttonClass({ variant: "primary" })} w-fit`}>
            Browse the examples
          </Link>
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
          <Link to="/settings/keys" className={`${buttonClass()} w-fit`}>
            Make an agent key
          </Link>
        </Panel>
      </div>
    </>
  );
}
