import type { Feature } from "../../platform/operations/feature";
import { finishConnecting, startConnecting } from "./connect";
import type { Deps } from "./deps";

export const oauthConnections: Feature<Deps> = {
  handlers: { start_connecting: startConnecting, finish_connecting: finishConnecting },
};
