import { isJsonObject } from "../../json";
import type { Call } from "../nodes/descriptor";
import type { ConnectionKind } from "../vocabulary";

export interface ActionUse {
  action: string;
  connection?: string;
}

/** The kinds of connection that a built-in action takes in `args.connection`. Undefined for every other action. */
export function connectionKindsOf(action: string): ConnectionKind[] | undefined {
  if (action === "http.get" || action === "http.send") return ["http"];
  return action === "notify.send" ? ["slack", "smtp"] : undefined;
}

export function actionUseOf({ action, args }: Call): ActionUse {
  const connection = connectionKindsOf(action) && isJsonObject(args) ? args.connection : undefined;
  return typeof connection === "string" ? { action, connection } : { action };
}
