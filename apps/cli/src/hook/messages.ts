import { hostname } from "node:os";
import type { Loopgate } from "@loopgate/sdk";
import type { ListedGoal } from "@loopgate/spec";
import { collect } from "../collect";
import { oneLine } from "../terminal/output";
import type { HookName } from "./agents";
import { counterOf } from "./counter";

const MOST_READ = 200;
const MOST_LISTED = 10;
/** Two Loop Cards always fit into what an agent accepts from a hook. */
const MOST_CARDS = 2;

export interface Turn {
  session: string;
  /** Where the agent may have begun a counter, the likeliest first. */
  folders: string[];
}

/** What each hook tells the agent, if anything. For `stop`, a message holds the agent back. */
export const messages: Record<HookName, (client: Loopgate, turn: Turn) => Promise<string | undefined>> = {
  async "session-start"(client, { session }) {
    const [{ person }, items] = await Promise.all([client.call("orient"), openGoals(client)]);
    const goals = items.filter((goal) => goal.owner === person.email && isResumable(goal));
    const claim = JSON.stringify({ session, machine: hostname() });
    const lines = [`When you start or take up a Loopgate goal, call goal_claim with ${claim}.`];
    if (goals.length > 0) {
      const ownFirst = goals.toSorted(
        (a, b) => Number(b.owner_session === session) - Number(a.owner_session === session),
      );
      lines.push(
        "These goals can be resumed, if your person wants that. get_goal has each one's Loop Card.",
        ...ownFirst.slice(0, MOST_LISTED).map((goal) => describe(goal, session)),
      );
    }
    if (goals.length > MOST_LISTED) lines.push("There are more: see list_goals.");
    return lines.join("\n");
  },

  async prompt(client, { session, folders }) {
    const [counter, goals] = await Promise.all([counterOf(client, folders), ownedBy(client, session)]);
    return paragraphs(counter?.text, await cardsOf(client, goals));
  },

  async stop(client, { session, folders }) {
    const isUnattended = ({ status, wait }: ListedGoal): boolean =>
      (status === "working" || status === "waiting") && !wait?.wake_at && !wait?.parked;
    const [counter, goals] = await Promise.all([counterOf(client, folders), ownedBy(client, session)]);
    const cards = await cardsOf(client, goals.filter(isUnattended));
    const lead =
      "This session owns a Loopgate goal that is not done, and nothing will wake it. Make its next move. If you cannot, " +
      "say so first: goal_checkpoint with a wait, goal_gate to ask a person, or act with goal_pause.";
    const tasks = counter?.hasTasks && `${counter.text}\nIf you cannot, say why with add_blocking_issue.`;
    return paragraphs(tasks, cards && lead, cards);
  },
};

function paragraphs(...texts: (string | false | undefined)[]): string | undefined {
  return texts.filter(Boolean).join("\n\n") || undefined;
}

function isResumable({ form, runner, gate, paused }: ListedGoal): boolean {
  return form !== "simple" && !runner && !gate && paused?.by.kind !== "person";
}

function describe({ slug, status, phase, objective, next_action, owner_session }: ListedGoal, session: string): string {
  const brief = (text: string): string => JSON.stringify([...oneLine(text)].slice(0, 200).join(""));
  const owner = owner_session === session ? "yours" : owner_session ? "claimed by another session" : "unclaimed";
  return `- ${slug} (${status}, ${phase}, ${owner}): ${brief(objective)}${next_action ? `. Next: ${brief(next_action)}` : ""}`;
}

function openGoals(client: Loopgate, session?: string): Promise<ListedGoal[]> {
  return collect(client.list("list_goals", { view: "open", session, limit: MOST_READ }), MOST_READ);
}

async function ownedBy(client: Loopgate, session: string): Promise<ListedGoal[]> {
  const items = await openGoals(client, session);
  return items.toSorted((a, b) => b.updated_at.localeCompare(a.updated_at));
}

async function cardsOf(client: Loopgate, goals: ListedGoal[]): Promise<string | undefined> {
  const shown = await Promise.all(
    goals.slice(0, MOST_CARDS).map((goal) => client.call("get_goal", { goal: goal.goal_id })),
  );
  const others = goals.slice(MOST_CARDS, MOST_LISTED).map(({ slug }) => slug);
  const more = others.length > 0 ? [`This session also owns: ${others.join(", ")}.`] : [];
  return paragraphs(...shown.map(({ card }) => card), ...more);
}
