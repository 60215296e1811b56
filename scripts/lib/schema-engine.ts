import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import type * as Engine from "@prisma/schema-engine-wasm";
import type { CatalogAdapter } from "./catalog-adapter";

// The WebAssembly build comes through npm, where the native engine is a download of its own.
async function loadEngine(): Promise<typeof Engine> {
  const file = createRequire(import.meta.url).resolve("@prisma/schema-engine-wasm/schema_engine_bg");
  const bindings = await import(file);
  const { instance } = await WebAssembly.instantiate(readFileSync(file.replace(/js$/, "wasm")), {
    "./schema_engine_bg.js": bindings,
  });
  bindings.__wbg_set_wasm(instance.exports);
  (instance.exports.__wbindgen_start as () => void)();
  return bindings;
}

/** The SQL that would make the database match prisma/schema. */
export async function missingSql(factory: CatalogAdapter): Promise<string> {
  const folder = "prisma/schema";
  const files = readdirSync(folder).map((name) => ({
    path: name,
    content: readFileSync(path.join(folder, name), "utf8"),
  }));
  const adapter = bindMigrationAwareSqlAdapterFactory(factory);
  const { SchemaEngine } = await loadEngine();
  const engine = await SchemaEngine.new(
    { datamodels: files.map((file) => [file.path, file.content]) },
    () => undefined,
    adapter,
  );
  const { exitCode, stdout } = await engine.diff({
    from: { tag: "schemaDatasource", files, configDir: folder },
    to: { tag: "schemaDatamodel", files },
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  return exitCode === 0 ? "" : (stdout ?? "");
}
