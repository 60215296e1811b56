import { type CaseStatus, checkSpec, type InputOf } from "@loopgate/spec";
import { connect } from "../account/connect";
import { describeSteps } from "../case/views";
import type { ClientOptions } from "../define";
import { exitCodes } from "../failure";
import { readObject, readValues } from "../input";
import { withMandateFile } from "../mandate/file";
import { details } from "../terminal/layout";
import { show, warn } from "../terminal/output";
import { withProgress } from "../terminal/progress";
import { formatFinding, locate, withSpecFile } from "./spec-file";

export interface SimulateOptions extends ClientOptions {
  results?: string;
  input?: string[];
  inputs?: string;
  trigger?: string;
  mandate?: string;
  shadow?: boolean;
  expect?: CaseStatus;
}

export async function simulate(file: string, options: SimulateOptions): Promise<void> {
  const { status } = await withSpecFile(file, options, async (parsed) => {
    const declared = checkSpec(parsed.spec).spec?.inputs ?? [];
    const input = {
      spec: parsed.spec,
      inputs: { ...(await readObject("--inputs", options.inputs)), ...readValues(options.input, declared) },
      trigger: await readObject("--trigger", options.trigger),
      results: await readObject("--results", options.results),
      mandate: options.mandate && (await withMandateFile(options.mandate, options, async (mandate) => mandate)),
      rollout: options.shadow ? "shadow" : "active",
    } as InputOf<"loop_simulate">;
    const client = await connect(options);
    const simulation = await withProgress("Simulating", () => client.call("loop_simulate", input));
    show(options, simulation, ({ status, outcome, output, steps, warnings }) => [
      describeSteps(steps),
      "",
      details({ Status: status, Outcome: outcome && `${outcome.reason} (${outcome.code})`, Output: output }),
      ...locate(warnings, parsed).map((finding) => formatFinding(file, "warning", finding)),
    ]);
    return simulation;
  });
  if (options.expect ? status === options.expect : status !== "failed") return;
  if (options.expect) warn(`It is ${status}, and ${options.expect} was expected.`);
  process.exitCode = exitCodes.failed;
}
