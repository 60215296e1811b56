import { notFound } from "@loopgate/spec";
import { connectionView } from "../../catalog/connections/connection";
import { readNewest, wholeRow } from "../../platform/db/large-rows";
import { olderThan } from "../../platform/db/paging";
import type { Feature } from "../../platform/operations/feature";
import { deleteConnection } from "./delete-connection";
import type { Deps } from "./deps";
import { putConnection } from "./put-connection";
import { testConnection } from "./test-connection";

export const connections: Feature<Deps> = {
  handlers: {
    list_connections: (input, { db, threads, principal }) =>
      readNewest({ db, threads }, input, db.connection, {
        bytes: wholeRow("connections"),
        where: { mind_id: principal.mindId, kind: input.kind, id: olderThan(input) },
        load: async (query) => (await db.connection.findMany(query)).map(connectionView),
      }),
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
