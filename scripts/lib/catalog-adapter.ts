import { PrismaPg } from "@prisma/adapter-pg";
import { ColumnTypeEnum } from "@prisma/driver-adapter-utils";
import pg from "pg";

const [CHAR, NAME, NAME_ARRAY, TEXT, TEXT_ARRAY] = [18, 19, 1003, 25, 1009];
const AS_TEXT: Record<number, number> = { [CHAR]: TEXT, [NAME]: TEXT, [NAME_ARRAY]: TEXT_ARRAY };

/** Prisma's adapter, taught the column types of Postgres's own catalog, which the schema engine reads. */
export class CatalogAdapter extends PrismaPg {
  private readonly charColumns = new Set<string>();

  constructor(pool: pg.Pool) {
    super(pool);
    const types = { getTypeParser: (oid: number) => pg.types.getTypeParser(AS_TEXT[oid] ?? oid) };
    const query = pool.query.bind(pool) as (config: pg.QueryConfig, values: unknown[]) => Promise<pg.QueryResult>;
    const queryAsText = async (config: pg.QueryConfig, values: unknown[]): Promise<pg.QueryResult> => {
      const result = await query({ ...config, types }, values);
      for (const field of result.fields) {
        if (field.dataTypeID === CHAR) this.charColumns.add(field.name);
        field.dataTypeID = AS_TEXT[field.dataTypeID] ?? field.dataTypeID;
      }
      return result;
    };
    Object.assign(pool, { query: queryAsText });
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
