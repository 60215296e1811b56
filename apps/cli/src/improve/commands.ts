import type { Loopgate } from "@loopgate/sdk";
import type { Improvement, TierBounds } from "@loopgate/spec";
import type { Command } from "commander";
import { connect } from "../account/connect";
import { type ClientOptions, clientCommand } from "../define";
import { exitCodes, Failure } from "../failure";
import { details, localTime, table } from "../terminal/layout";
import { show } from "../terminal/output";

export function addImproveCommands(program: Command): void {
  const improve = program.command("improve").description("Learn a pace, tier floors and a skill from finished goals");

  clientCommand(improve, "status", "Show what is proposed and adopted").action(async (options: ClientOptions) => {
    show(options, await (await connect(options)).call("get_learning"), ({ finished_goals, bounds, improvements }) => [
      details({ "Finished goals": finished_goals, "Tier floors": describeBounds(bounds) }),
      improvements.length > 0 ? `\n${tableOf(improvements)}` : "Nothing is proposed or adopted.",
    ]);
  });

  clientCommand(improve, "propose", "Propose what the older finished goals teach").action(
    async (options: ClientOptions) => {
      show(options, await (await connect(options)).call("propose_improvements"), ({ proposed, skipped }) => [
        proposed.length > 0 && tableOf(proposed),
        ...skipped.map(({ kind, reason }) => `No ${kind}: ${reason}`),
        proposed.length > 0 && "Score them with `loopgate improve run --replay`.",
      ]);
    },
  );

  clientCommand(improve, "run [proposal]", "Score proposals, and fail unless all pass", ["improve run --replay"])
    .requiredOption("--replay", "on recorded goals that they were not made from")
    .action(async (given: string | undefined, options: ClientOptions) => {
      const client = await connect(options);
      const items: Improvement[] = [];
      for (const { improvement_id } of await pick(client, given, "proposed")) {
        items.push(await client.call("replay_improvement", { improvement_id }));
      }
      show(options, { items }, () => items.map((item) => `${item.lesson.kind}: ${describeReplay(item)}`));
      if (items.some(({ replay }) => replay?.verdict !== "passed")) process.exitCode = exitCodes.failed;
    });

  clientCommand(improve, "report", "Show each improvement in full, with its replay").action(
    async (options: ClientOptions) => {
      const { improvements: items } = await (await connect(options)).call("get_learning");
      show(options, { items }, () => items.map(reportOf).join("\n\n") || "Nothing is proposed or adopted.");
    },
  );

  clientCommand(improve, "adopt [proposal]", "As a person, adopt a proposal, or else all that passed their replay", [
    "improve adopt skill",
  ]).action(adopt);

  clientCommand(improve, "retire <improvement>", "As a person, stop applying an improvement").action(
    async (given: string, options: ClientOptions) => {
      const client = await connect(options);
      const [{ improvement_id }] = await pick(client, given, "adopted");
      show(
        options,
        await client.call("retire_improvement", { improvement_id }),
        ({ summary }) => `Retired. ${summary}`,
      );
    },
  );

  clientCommand(improve, "bounds <min-tier> <max-tier>", "As a person, bound what a tier floor may be", [
    "improve bounds 0 1",
  ]).action(async (min: string, max: string, options: ClientOptions) => {
    const bounds = { min_tier: parseTier(min), max_tier: parseTier(max) };
    show(options, await (await connect(options)).call("put_tier_bounds", bounds), describeBounds);
  });
}

async function adopt(given: string | undefined, options: ClientOptions): Promise<void> {
  const [client, { isRefusal }] = await Promise.all([connect(options), import("@loopgate/sdk")]);
  const proposals = await pick(client, given, "proposed");
  const passed = proposals.filter(({ replay }) => replay?.verdict === "passed");
  const items: Improvement[] = [];
  // If none passed, the gateway's refusal of the first says why.
  for (const { improvement_id } of passed.length > 0 ? passed : proposals) {
    const adopted = await client.call("adopt_improvement", { improvement_id }).catch((error) => {
      if (!isRefusal(error, "replay_required", "replay_failed")) throw error;
      throw new Failure(`${error.message} See \`loopgate improve run --replay\`.`);
    });
    items.push(adopted);
  }
  show(options, { items }, () => items.map(({ summary }) => `Adopted. ${summary}`));
}

/** By id, or by kind among those of the status. With neither, all of the status. */
async function pick(
  client: Loopgate,
  given: string | undefined,
  status: Improvement["status"],
): Promise<[Improvement, ...Improvement[]]> {
  const { improvements } = await client.call("get_learning");
  const [first, ...rest] = improvements.filter(
    (item) =>
      item.improvement_id === given || (item.status === status && (given ?? item.lesson.kind) === item.lesson.kind),
  );
  if (first) return [first, ...rest];
  if (given) throw new Failure(`Nothing ${status} has the id or kind ${given}. See \`loopgate improve status\`.`);
  throw new Failure("Nothing is proposed. Run `loopgate improve propose`, which says if there are too few goals.");
}

function parseTier(text: string): TierBounds["min_tier"] {
  if (!/^[012]$/.test(text)) throw new Failure(`A tier is 0, 1 or 2, not "${text}".`, "usage");
  return Number(text) as TierBounds["min_tier"];
}

function describeBounds({ min_tier, max_tier }: TierBounds): string {
  return `From tier ${min_tier} to tier ${max_tier}`;
}

function describeReplay({ replay }: Improvement): string {
  return replay ? `${replay.verdict}. ${replay.reason}` : "not run";
}

function tableOf(items: Improvement[]): string {
  return table(items, {
    id: (item) => item.improvement_id,
    kind: (item) => item.lesson.kind,
    status: (item) => item.status,
    replay: (item) => item.replay?.verdict,
    summary: (item) => item.summary,
  });
}

function reportOf(item: Improvement): string {
  const { improvement_id, lesson, status, adopted_by, adopted_at } = item;
  return details({
    Improvement: `${improvement_id} (${lesson.kind}, ${status})`,
    Change: item.summary,
    "Made from": `${item.made_from.length} goals`,
    Replay: describeReplay(item),
    Adopted: adopted_by && `by ${adopted_by.name}, ${localTime(adopted_at)}`,
    Text: lesson.kind === "skill" ? lesson.content : null,
  });
}
