#!/usr/bin/env node
import { Command } from "commander";
import manifest from "../../../package.json" with { type: "json" };

const program = new Command("loopgate").description(manifest.description).version(manifest.version);

await program.parseAsync();
