#!/usr/bin/env node
import { Command } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { addServerCommands } from "./server/commands";

const program = new Command("loopgate").description(manifest.description).version(manifest.version);
addServerCommands(program);

await program.parseAsync();
