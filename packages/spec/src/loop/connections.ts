// No schema here, so that the portal can use it without loading zod.

/**
 * What a connection serves, beyond the built-in actions that name its kind.
 * `imports`: actions can be imported from it. `models`: a role's route can name it. `messages`: it sends text to people.
 * `oauth`: it can sign in by OAuth 2. `oauth_discovery`: its server tells where.
 */
type ConnectionUse = "imports" | "models" | "messages" | "oauth" | "oauth_discovery";

/** Every kind of connection, with its uses. The gateway and the portal each have a table with these keys. */
const connectionUses = {
  http: ["imports", "oauth"],
  mcp: ["imports", "oauth", "oauth_discovery"],
  openai: ["models"],
  anthropic: ["models"],
  slack: ["messages"],
  smtp: ["messages"],
  postgres: [],
} as const satisfies Record<string, ConnectionUse[]>;

export type ConnectionKind = keyof typeof connectionUses;
export type ConnectionKindFor<Use extends ConnectionUse> = {
  [Kind in ConnectionKind]: Use extends (typeof connectionUses)[Kind][number] ? Kind : never;
}[ConnectionKind];

export const connectionKindNames = Object.keys(connectionUses) as ConnectionKind[];

export function serves<Use extends ConnectionUse>(kind: ConnectionKind, use: Use): kind is ConnectionKindFor<Use> {
  return connectionUses[kind].some((each) => each === use);
}

export function connectionKindsFor<Use extends ConnectionUse>(use: Use): ConnectionKindFor<Use>[] {
  return connectionKindNames.filter((kind) => serves(kind, use));
}
