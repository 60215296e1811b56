import { readdir } from "node:fs/promises";
import path from "node:path";
import type { Loopgate } from "@loopgate/sdk";
import type { MandateDraft, RevisionPreview, SpecDraft } from "@loopgate/spec";
import { collect } from "../../collect";
import { Failure } from "../../failure";
import { withSpecFile } from "../spec-file";

export interface PlannedLoop extends RevisionPreview {
  file: string;
  name: string;
  description: string | undefined;
  suggested_mandate: MandateDraft | undefined;
}

export interface Plan {
  loops: PlannedLoop[];
  /** The names of the live loops that have no file in the folder. */
  without_file: string[];
}

/** Compares a folder with the gateway. It fails with the faults of every file, and not only of the first. */
export async function planFolder(client: Loopgate, folder: string): Promise<Plan> {
  const loops: PlannedLoop[] = [];
  const faults: string[] = [];
  for (const file of await specFilesIn(folder)) {
    try {
      const loop = await planFile(client, file);
      const twin = loops.find(({ name }) => name === loop.name);
      if (twin) throw new Failure(`${file}: error: ${twin.file} is named "${loop.name}" too. Rename one of them.`);
      loops.push(loop);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      faults.push(error.message);
    }
  }
  if (faults.length > 0) throw new Failure(faults.join("\n"));
  const live = new Set((await collect(client.list("list_loops", { live: true }))).map(({ name }) => name));
  for (const { name } of loops) live.delete(name);
  return { loops, without_file: [...live].sort() };
}

async function specFilesIn(folder: string): Promise<string[]> {
  const names = await readdir(folder, { recursive: true }).catch(({ code }: NodeJS.ErrnoException) => {
    throw new Failure(`${folder} ${code === "ENOENT" ? "does not exist" : `cannot be read as a folder (${code})`}.`);
  });
  const isHidden = (name: string): boolean => name.split(path.sep).some((part) => /^(\.|node_modules$)/.test(part));
  const files = names.filter((name) => /\.(json|ya?ml)$/i.test(name) && !isHidden(name));
  if (files.length === 0) throw new Failure(`${folder} has no spec file: none ends in .json, .yaml or .yml.`);
  return files.sort().map((name) => path.join(folder, name));
}

function planFile(client: Loopgate, file: string): Promise<PlannedLoop> {
  return withSpecFile(file, {}, async ({ description, ...parsed }) => {
    const name = (parsed.name ?? path.parse(file).name).trim();
    const suggested_mandate = parsed.suggested_mandate as MandateDraft | undefined;
    const preview = await client.call("preview_revision", { name, spec: parsed.spec as SpecDraft, suggested_mandate });
    return { file, name, description, suggested_mandate, ...preview };
  });
}
