import { notFound } from "@loopgate/spec";
import type { Feature } from "../api/feature";
import { olderThan, toPage } from "../db/paging";
import { connectionView } from "./connection";
import { deleteConnection } from "./delete-connection";
import { putConnection } from "./put-connection";
import { testConnection } from "./test-connection";

export const connections: Feature = {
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
