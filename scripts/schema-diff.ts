// Prints the SQL that the migrations lack to match prisma/schema, by Prisma's own engine, and fails if there is any.
import { randomBytes } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { PrismaPg } from "@prisma/adapter-pg";
import { bindMigrationAwareSqlAdapterFactory, ColumnTypeEnum } from "@prisma/driver-adapter-utils";
import type * as Engine from "@prisma/schema-engine-wasm";
import pg from "pg";
import { migrate } from "../apps/gateway/src/db/migrate";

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

// The adapter does not know the catalog's own column types ("char", name and name[]), which read the same as text.
const AS_TEXT: Record<number, number> = { 18: 25, 19: 25, 1003: 1009 };
const CHAR = 18;

function catalogPool(connectionString: string): { pool: pg.Pool; charColumns: Set<string> } {
  const types = { getTypeParser: (oid: number) => pg.types.getTypeParser(AS_TEXT[oid] ?? oid) };
  const pool = new pg.Pool({ connectionString });
  const query = pool.query.bind(pool) as (config: pg.QueryConfig, values: unknown[]) => Promise<pg.QueryResult>;
  const charColumns = new Set<string>();
  Object.assign(pool, {
    async query(config: pg.QueryConfig, values: unknown[]): Promise<pg.QueryResult> {
      const result = await query({ ...config, types }, values);
      for (const field of result.fields) {
        if (field.dataTypeID === CHAR) charColumns.add(field.name);
        field.dataTypeID = AS_TEXT[field.dataTypeID] ?? field.dataTypeID;
      }
      return result;
    },
  });
  return { pool, charColumns };
}

class CatalogAdapter extends PrismaPg {
  constructor(
    pool: pg.Pool,
    private readonly charColumns: Set<string>,
  ) {
    super(pool);
  }

  override async connect(): ReturnType<PrismaPg["connect"]> {
    const adapter = await super.connect();
    const queryRaw = adapter.queryRaw.bind(adapter);
    adapter.queryRaw = async (query) => {
      const result = await queryRaw(query);
      result.columnNames.forEach((name, index) => {
        if (this.charColumns.has(name)) result.columnTypes[index] = ColumnTypeEnum.Character;
      });
      return result;
    };
    return adapter;
  }
}

async function diff(factory: PrismaPg): Promise<string> {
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

const server = new pg.Client(process.env.TEST_DATABASE_URL);
const url = new URL(process.env.TEST_DATABASE_URL ?? "");
const name = `diff_${randomBytes(6).toString("hex")}`;
url.pathname = name;
await server.connect();
await server.query(`CREATE DATABASE ${name}`);
const { pool, charColumns } = catalogPool(url.href);
try {
  await migrate(url.href);
  const sql = await diff(new CatalogAdapter(pool, charColumns));
  process.stdout.write(sql);
  process.exitCode = sql ? 1 : 0;
} finally {
  await pool.end();
  await server.query(`DROP DATABASE ${name}`);
  await server.end();
}
