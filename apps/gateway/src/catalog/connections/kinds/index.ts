import type { ConnectionKind, ConnectionKindFor } from "@loopgate/spec";
import { anthropic } from "./anthropic";
import type { ConnectionDescriptor, MessageDescriptor } from "./descriptor";
import { http } from "./http";
import { mcp } from "./mcp";
import type { ModelDescriptor } from "./model-format";
import { openai } from "./openai";
import { postgres } from "./postgres";
import { slack } from "./slack";
import { smtp } from "./smtp";

/** A kind must be able to do what the spec package says that it serves. */
type ConnectionKinds = Record<ConnectionKind, ConnectionDescriptor> &
  Record<ConnectionKindFor<"messages">, MessageDescriptor> &
  Record<ConnectionKindFor<"models">, ModelDescriptor>;

export const connectionKinds: ConnectionKinds = { http, mcp, openai, anthropic, slack, smtp, postgres };
