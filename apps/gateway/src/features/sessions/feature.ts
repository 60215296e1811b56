import type { Feature } from "../../platform/operations/feature";
import type { Deps } from "./deps";
import { setPassword } from "./passwords";
import { registerSessionRoutes } from "./routes";
import { expireSessions, listSessions, revokeSession } from "./sessions";

export const sessions: Feature<Deps> = {
  handlers: { list_sessions: listSessions, revoke_session: revokeSession, set_password: setPassword },
  duties: [expireSessions],
  routes: registerSessionRoutes,
};
