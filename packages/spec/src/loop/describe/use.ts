import { isJsonObject } from "../../json";
import { actionTraitsOf } from "../built-ins/index";
import type { Call } from "../nodes/descriptor";

export interface ActionUse {
  action: string;
  connection?: string;
}

export function actionUseOf({ action, args }: Call): ActionUse {
  const connection = actionTraitsOf(action).connections && isJsonObject(args) ? args.connection : undefined;
  return typeof connection === "string" ? { action, connection } : { action };
}
