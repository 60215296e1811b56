import { type PlanStep, shorten } from "@loopgate/spec";
import { z } from "zod";
import { type Metrics, noteMetric } from "../local/checks";
import { LONGEST_LINE, plainText } from "../local/transcript";
import { secondsUntil, UsageLimit, usageLimitIn } from "./usage-limit";

/** Models like to put such a line in bold, or in backticks. */
const SIGN = /^[*`]*(BLOCKED|WAIT|HYPOTHESIS|VERDICT|STEP|USAGE)\**:\**\s*(.*?)[*`]*$/;
const SAID_LENGTH = 1000;
const ERROR_LINES = 4;
const MOST_STEPS_READ = 50;

export interface Usage {
  cost_usd?: number | undefined;
  tokens?: number | undefined;
}

export function addUsage(one: Usage, other: Usage): Usage {
  const sum = (a?: number, b?: number): number | undefined => (a === undefined ? b : a + (b ?? 0));
  return { cost_usd: sum(one.cost_usd, other.cost_usd), tokens: sum(one.tokens, other.tokens) };
}

const costField = z.number().min(0).max(1e6).optional().catch(undefined);
const tokensField = z.int().min(0).max(1e11).optional().catch(undefined);
const counted = (...names: string[]): z.ZodType<number | undefined> =>
  z
    .record(z.string(), z.unknown())
    .transform((usage) => names.reduce((sum, name) => sum + (tokensField.parse(usage[name]) ?? 0), 0))
    .optional()
    .catch(undefined);

/** What matters of `claude -p --output-format json` or `stream-json`, and of `codex exec --json`. */
const eventSchema = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("result"),
    result: z.string().nullish(),
    subtype: z.string().optional(),
    is_error: z.boolean().optional(),
    total_cost_usd: costField,
    usage: counted("input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens", "output_tokens"),
  }),
  z.object({
    type: z.literal("rate_limit_event"),
    rate_limit_info: z.object({ status: z.string(), resetsAt: z.number().optional() }),
  }),
  z.object({
    type: z.literal("assistant"),
    parent_tool_use_id: z.null().optional(),
    message: z.object({ content: z.array(z.object({ type: z.string(), text: z.string().optional() })) }),
  }),
  z.object({
    type: z.literal("item.completed"),
    item: z.object({ type: z.literal("agent_message"), text: z.string() }),
  }),
  // Codex counts cached tokens among its input.
  z.object({ type: z.literal("turn.completed"), usage: counted("input_tokens", "output_tokens") }),
  z.object({ type: z.literal("turn.failed"), error: z.object({ message: z.string() }) }),
  z.object({ type: z.literal("error"), message: z.string() }),
]);

function eventsIn(line: string): unknown[] | undefined {
  if (!/^\[?\{\s*"/.test(line)) return undefined;
  try {
    const events = [JSON.parse(line)].flat();
    return events.every((event) => typeof event?.type === "string") ? events : undefined;
  } catch {
    return undefined;
  }
}

/** Gathers what an agent says, as plain lines or inside its JSON. */
export class AgentOutput {
  /** Its last line, and the last of each sign. */
  readonly said: Partial<Record<"last" | "BLOCKED" | "WAIT" | "HYPOTHESIS" | "VERDICT", string>> = {};
  readonly metrics: Metrics = new Map();
  readonly steps = new Map<string, PlanStep>();
  errorLines: string[] = [];
  /** Its JSON says that it failed, whatever its exit code. */
  hasFailed = false;
  #metered: Usage = {};
  #stated: Usage = {};
  #limit: UsageLimit | undefined;
  #rejected: UsageLimit | undefined;
  #lastText = "";
  readonly #promptLines: Set<string>;

  constructor(
    prompt: string,
    private readonly show: (line: string) => void,
    private readonly now: () => number = Date.now,
  ) {
    this.#promptLines = new Set(prompt.split("\n").map((line) => line.trim()));
  }

  get usage(): Usage {
    return {
      cost_usd: this.#metered.cost_usd ?? this.#stated.cost_usd,
      tokens: this.#metered.tokens ?? this.#stated.tokens,
    };
  }

  /** An agent that worked on after such a line, and ended well, was not stopped by it. */
  limitHit(hasFailed: boolean): UsageLimit | undefined {
    return hasFailed ? (this.#rejected ?? this.#limit) : usageLimitIn(this.said.last ?? "", this.now());
  }

  add(line: string, stream: "stdout" | "stderr"): void {
    const events = stream === "stdout" ? eventsIn(line) : undefined;
    if (!events) this.#hear(line, stream);
    for (const event of events ?? []) this.#handle(eventSchema.safeParse(event).data);
  }

  #handle(event: z.infer<typeof eventSchema> | undefined): void {
    switch (event?.type) {
      case "result":
        this.#metered = { cost_usd: event.total_cost_usd, tokens: event.usage };
        this.hasFailed = event.is_error ?? false;
        if (this.hasFailed) this.#hearText(event.result || event.subtype || "", "stderr");
        // In a stream it repeats the last message.
        else if (event.result !== this.#lastText) this.#hearText(event.result ?? "", "stdout");
        break;
      case "rate_limit_event": {
        const { status, resetsAt } = event.rate_limit_info;
        const isRejected = status === "rejected" && resetsAt;
        this.#rejected = isRejected ? new UsageLimit(secondsUntil(resetsAt, this.now())) : undefined;
        break;
      }
      case "assistant":
        for (const { type, text } of event.message.content) if (type === "text" && text) this.#hearText(text, "stdout");
        break;
      case "item.completed":
        this.#hearText(event.item.text, "stdout");
        break;
      case "turn.completed":
        this.#metered = addUsage(this.#metered, { tokens: event.usage });
        break;
      case "turn.failed":
        this.hasFailed = true;
        this.#hearText(event.error.message, "stderr");
        break;
      case "error":
        this.#hearText(event.message, "stderr");
    }
  }

  #hearText(text: string, stream: "stdout" | "stderr"): void {
    this.#lastText = text;
    for (const line of text.split("\n")) this.#hear(plainText(line), stream);
  }

  #hear(raw: string, stream: "stdout" | "stderr"): void {
    const shown = raw.length > LONGEST_LINE ? plainText(raw.slice(0, LONGEST_LINE)) : raw;
    this.show(shown);
    const line = shown.trim();
    if (!line) return;
    if (stream === "stderr") this.errorLines = [...this.errorLines, shorten(line, 200)].slice(-ERROR_LINES);
    // Some agents echo their prompt, which is not them speaking.
    if (this.#promptLines.has(line)) return;
    this.#limit = usageLimitIn(line, this.now()) ?? this.#limit;
    const [, sign, text = ""] = SIGN.exec(line) ?? [];
    if (sign === "USAGE") this.#stated = addUsage(this.#stated, usageIn(text));
    if (sign === "USAGE" || stream === "stderr") return;
    noteMetric(this.metrics, line);
    this.said.last = shorten(line, SAID_LENGTH);
    if (sign === "STEP") this.#noteStep(text);
    else if (text) this.said[sign as keyof AgentOutput["said"]] = shorten(text, SAID_LENGTH);
  }

  #noteStep(text: string): void {
    const [id = "", name = "", ...rest] = text.split("|");
    // A command that shows when it is done may hold a pipe of its own.
    const needed = rest.length > 1 ? (rest.pop() ?? "").split(/[\s,]+/) : [];
    const depends_on = needed.filter((other) => !/^(-*|none|nothing)$/i.test(other));
    const step = { id: id.trim(), name: name.trim(), done_when: rest.join("|").trim(), depends_on };
    if (this.steps.size < MOST_STEPS_READ) this.steps.set(step.id, step);
  }
}

function usageIn(text: string): Usage {
  const pairs = text
    .split(/[\s,]+/)
    .filter(Boolean)
    .map((pair) => /^(\w+)=\$?(\S+)$/.exec(pair));
  if (pairs.includes(null)) return {};
  const amountOf = (name: string): number => Number(pairs.find((pair) => pair?.[1] === name)?.[2]);
  return { cost_usd: costField.parse(amountOf("cost_usd")), tokens: tokensField.parse(amountOf("tokens")) };
}
