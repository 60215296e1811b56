import { type Command, InvalidArgumentError, Option } from "commander";
import { connect } from "../account/connect";
import {
  type ClientOptions,
  clientCommand,
  collect,
  type ListOptions,
  listCommand,
  parseCount,
  showList,
} from "../define";
import { table } from "../terminal/layout";
import { show, warn } from "../terminal/output";
import { addFileCommands } from "./file-commands";
import type { CheckOptions, DriveOptions, ServeOptions, StartOptions } from "./options";
import { describeHold, describeUse, goalColumns, runnerColumns } from "./views";

const AGENT_HELP = `
The agent gets its prompt on standard input, and in the file that LOOPGATE_PROMPT_FILE names.
In its arguments, {prompt} and {prompt_file} stand for the text and for that file, and {model} and {role} for the turn's.
Exit codes: 0 done, 1 cancelled or refused, 2 wrong usage, 3 gateway out of reach, 4 held at a gate, pause or wait.`;

function parseCommand(text: string): string {
  if (!text.trim()) throw new InvalidArgumentError("Give a shell command.");
  return text.trim();
}

function collectCommand(text: string, earlier?: string[]): string[] {
  return collect(parseCommand(text), earlier);
}

function collectCheckFor(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, id, command] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (!id) throw new InvalidArgumentError('Give a criterion\'s id and its command, such as tests="npm test".');
  return { ...earlier, [id]: parseCommand(command ?? "") };
}

function collectGlob(text: string, earlier?: string[]): string[] {
  if (!text.trim()) throw new InvalidArgumentError('Give a pattern of paths, such as "test/**".');
  return collect(text, earlier);
}

function withCheckOptions(command: Command): Command {
  return command
    .option("--check <command>", "a shell command that must pass; may be repeated", collectCommand)
    .option("--timeout <duration>", "how long one process may run (default: 1h)");
}

function withCheckFor(command: Command): Command {
  return command.option(
    "--check-for <id=command>",
    "the command that proves one criterion; may be repeated",
    collectCheckFor,
  );
}

function withAgentOptions(command: Command): Command {
  return withCheckOptions(command)
    .option("--measure <command>", "prints the METRIC lines, if the checks do not", parseCommand)
    .option("--reviewer <command>", "a shell command that reviews in the agent's place", parseCommand)
    .option("--protect <glob>", "a person reviews any change to these files; may be repeated", collectGlob)
    .option("--plan", "ask the agent for a plan first")
    .option("--setup <command>", "readies a new worktree, such as npm ci", parseCommand)
    .addHelpText("after", AGENT_HELP);
}

function withAllowCheck(command: Command): Command {
  return command.option(
    "--allow-check <command>",
    "a command that goals may name as a check; may be repeated",
    collectCommand,
  );
}

function withFolderOptions(command: Command): Command {
  return withAgentOptions(command)
    .option("--worktree", "work in a git worktree, on the branch loopgate/<slug>")
    .option("--parallel [n]", "do steps that are ready together at the same time", parseCount);
}

function withDriveOptions(command: Command): Command {
  return withCheckFor(withFolderOptions(command))
    .option("--wait", "wait at a gate, a pause or a wait (the default)")
    .option("--no-wait", "exit there");
}

function withStartOptions(command: Command): Command {
  return withDriveOptions(command)
    .option("--slug <slug>", "the goal's name")
    .option("--must-fail", "give the goal up if its checks pass before any work")
    .option("--count <n>", "make this many attempts", parseCount)
    .option("--at-least <duration>", "keep working for this long")
    .option("--discover", "seek the best value of a metric, in 5 attempts unless told otherwise")
    .option("--metric <name>", "the metric that counts, by default the first")
    .addOption(
      new Option("--direction <way>", "which way is better, by default lower").choices(["minimize", "maximize"]),
    )
    .option("--review", "have three fresh processes review the work")
    .option("--plan-approval", "a person approves each plan")
    .option("--human-review", "a person accepts the finished work")
    .option("--budget <name=value>", "such as max_wall_clock=2h; may be repeated", collect);
}

export function addGoalCommands(program: Command): void {
  const goal = program.command("goal").description("Drive an agent until its work is proven, and look after goals");
  addDrivingCommands(goal);
  addReadingCommands(goal);
  clientCommand(goal, "pause <goal>", "Hold a goal. Its driver stops the agent, and waits")
    .option("--note <text>", "why")
    .action((name: string, options: ClientOptions) => act("goal_pause", name, options));
  clientCommand(goal, "drop <goal>", "Give a goal up")
    .option("--note <text>", "why")
    .action((name: string, options: ClientOptions) => act("goal_drop", name, options));
  clientCommand(goal, "disprove <goal>", "Say that a done goal was not reached")
    .requiredOption("--note <text>", "what shows it")
    .action((name: string, options: ClientOptions) => act("goal_disprove", name, options));
  addFileCommands(goal);
}

function addDrivingCommands(goal: Command): void {
  withStartOptions(
    clientCommand(goal, "run <objective> [agent...]", "Start a goal, and drive the agent after -- until it is proven", [
      'goal run "Fix the parser" --check "npm test" -- claude -p --permission-mode acceptEdits',
      'goal run "Speed up the parser" --check "npm test" --discover --measure "node bench.js" -- ./agent.sh',
    ]),
  ).action(async (objective: string, agent: string[], options: StartOptions) =>
    (await import("./driving")).runGoal(objective, agent, options),
  );

  withDriveOptions(
    clientCommand(goal, "resume [goal] [agent...]", "Go on with this folder's goal. With only a name, lift its pause", [
      "goal resume",
      "goal resume fix-the-parser -- claude -p --permission-mode acceptEdits",
    ]),
  ).action(async (first: string | undefined, rest: string[], options: DriveOptions, { args }: Command) => {
    // Commander does not tell the words before -- from those after it.
    const isNameless = first === undefined || process.argv.indexOf("--") === process.argv.length - args.length - 1;
    if (!isNameless && rest.length === 0) return act("goal_resume", first, options);
    await (await import("./driving")).resumeGoal(isNameless ? undefined : first, isNameless ? args : rest, options);
  });

  withAllowCheck(
    withAgentOptions(
      clientCommand(goal, "serve [agent...]", "Stay up, and drive the goals that name this runner, each on a branch", [
        'goal serve --name laptop --parallel 2 --allow-check "npm test" -- claude -p --permission-mode acceptEdits',
      ]),
    ),
  )
    .option("--name <name>", "what goals call it (default: this machine's name)")
    .option("--parallel <n>", "how many goals to drive at once (default: 1)", parseCount)
    .option("--accept-agents", "take a goal that an agent started without asking its owner")
    .action(async (agent: string[], options: ServeOptions) =>
      (await import("./runner/serve")).serveGoals(agent, options),
    );

  withAllowCheck(
    withFolderOptions(
      listCommand(
        goal,
        "portfolio [agent...]",
        "List what can be worked on now. With an agent after --, drive each once",
      ),
    ),
  ).action(async (agent: string[], options: ListOptions & DriveOptions) =>
    agent.length > 0
      ? (await import("./runner/portfolio")).drainPortfolio(agent, options)
      : showList("list_goals", { view: "portfolio" }, options, goalColumns),
  );

  withStartOptions(
    clientCommand(
      goal,
      "backlog [file] [agent...]",
      "Make a goal of each line of a file. With no file, list backlogs",
      ['goal backlog TODO.md --check "npm test" -- ./agent.sh'],
    ),
  ).action(async (file: string | undefined, agent: string[], options: StartOptions) =>
    file ? (await import("./driving")).runBacklog(file, agent, options) : showBacklogs(options),
  );

  withCheckFor(
    withCheckOptions(clientCommand(goal, "verify <goal>", "Run a goal's checks here, and record them as executed")),
  )
    .option("--session <id>", "the session that owns it, if that is on another machine")
    .action(async (name: string, options: CheckOptions) => (await import("./verify")).verifyGoal(name, options));
}

function addReadingCommands(goal: Command): void {
  listCommand(goal, "status [goal]", "Show a goal's Loop Card, or list the open goals").action(
    async (name: string | undefined, options: ListOptions) => {
      if (!name) return showList("list_goals", { view: "open" }, options, goalColumns);
      const found = await (await connect(options)).call("get_goal", { goal: name });
      show(options, found, ({ card, portal_url }) => [card, "", describeUse(found), describeHold(found) ?? portal_url]);
    },
  );
  listCommand(goal, "list", "List goals, newest first")
    .option("--search <text>", "part of the slug or objective")
    .action((options: ListOptions & { search?: string }) =>
      showList("list_goals", { search: options.search }, options, goalColumns),
    );
  listCommand(goal, "runners", "List the runners, and what each holds").action((options: ListOptions) =>
    showList("list_runners", {}, options, runnerColumns),
  );
}

async function showBacklogs(options: ClientOptions): Promise<void> {
  const items = [];
  for await (const goal of (await connect(options)).list("list_goals", { view: "open", limit: 200 })) {
    if (goal.form === "backlog") items.push(goal);
  }
  show(options, { items }, (list) => list.items.length > 0 && table(list.items, goalColumns));
  if (items.length === 0 && !options.json) warn("There are none.");
}

async function act(
  action: "goal_pause" | "goal_resume" | "goal_drop" | "goal_disprove",
  item_id: string,
  options: ClientOptions & { note?: string },
): Promise<void> {
  const [client, { isRefusal }] = await Promise.all([connect(options), import("@loopgate/sdk")]);
  const { goal } = await client.call("act", { action, item_id, note: options.note }).catch(async (error) => {
    // The refusal is worded for an agent. A person needs to know where the gate is answered.
    if (isRefusal(error, "gate_open")) warn(describeHold(await client.call("get_goal", { goal: item_id })));
    throw error;
  });
  if (goal)
    show(options, goal, ({ slug, status }) => `${slug} is ${action === "goal_disprove" ? "disproved" : status}.`);
  // A driver or runner that is still up clears its own away, once its agent has stopped.
  if (goal?.status === "cancelled" && (await import("./driver/link")).isOrphan(goal))
    await (await import("./local/worktree")).forget(goal);
  if (action === "goal_resume") warn("This started no agent. To drive the goal from here, add: -- <agent command>");
}
