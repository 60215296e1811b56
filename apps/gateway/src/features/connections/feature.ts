import { notFound } from "@loopgate/spec";
import { connectionView } from "../../catalog/connections/connection";
import { olderThan, toPage } from "../../platform/db/paging";
import type { Feature } from "../../platform/operations/feature";
import { deleteConnection } from "./delete-connection";
import type { Deps } from "./deps";
import { putConnection } from "./put-connection";
import { testConnection } from "./test-connection";

export const connections: Feature<Deps> = {
  handlers: {
    async list_connections(input, { db, principal }) {
      const rows = await db.connection.findMany({
        where: { mind_id: principal.mindId, kind: input.kind, id: olderThan(input) },
        orderBy: { id: "desc" },
        take: input.limit + 1,
      });
      return toPage(rows, input, (row) => row.id, connectionView);
    },
    async get_connection({ name }, { db, principal }) {
      const row = await db.connection.findUnique({ where: { mind_id_name: { mind_id: principal.mindId, name } } });
      if (!row) throw notFound("connection");
      return connectionView(row);
    },
    put_connection: putConnection,
    delete_connection: deleteConnection,
    test_connection: testConnection,
  },
};
