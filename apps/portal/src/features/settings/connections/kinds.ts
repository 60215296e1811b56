import type { ConnectionKind, ConnectionView } from "@loopgate/spec";
import { Blocks, Database, Globe, type LucideIcon, Mail, MessageSquare, Sparkles } from "lucide-react";

export type SecretName = ConnectionView["secrets_set"][number];

interface Kind {
  label: string;
  icon: LucideIcon;
  about: string;
  /** The usual address, if there is one. */
  address?: string;
  addressHint: string;
  /** The secrets that the form opens with, and those under "More". */
  secrets: Partial<Record<SecretName, string>>;
  rarerSecrets?: Partial<Record<SecretName, string>>;
  /** The other fields of `put_connection` that mean something for it. */
  fields: ("headers" | "direct_reads" | "graphql_path" | "from" | "allow_plain_login")[];
}

const login = { username: "User name", password: "Password" };

export const connectionKinds: Record<ConnectionKind, Kind> = {
  http: {
    label: "HTTP service",
    icon: Globe,
    about: "Any REST or GraphQL API, or a webhook to post to.",
    addressHint: "Such as https://api.example.com/v2. A loop can only reach what is under it.",
    secrets: { api_key: "Bearer token" },
    rarerSecrets: { ...login, signing_secret: "Signing secret" },
    fields: ["headers", "direct_reads", "graphql_path"],
  },
  mcp: {
    label: "MCP server",
    icon: Blocks,
    about: "Its tools can be imported as actions.",
    addressHint: "Its Streamable HTTP endpoint, such as https://mcp.example.com/mcp.",
    secrets: { api_key: "Bearer token" },
    rarerSecrets: login,
    fields: ["headers"],
  },
  openai: {
    label: "OpenAI-compatible",
    icon: Sparkles,
    about: "OpenAI, vLLM, llama.cpp or Ollama.",
    address: "https://api.openai.com/v1",
    addressHint: "Up to and including /v1.",
    secrets: { api_key: "API key" },
    fields: ["headers"],
  },
  anthropic: {
    label: "Anthropic",
    icon: Sparkles,
    about: "Claude models.",
    address: "https://api.anthropic.com",
    addressHint: "Change it only if you use a proxy.",
    secrets: { api_key: "API key" },
    fields: ["headers"],
  },
  slack: {
    label: "Slack",
    icon: MessageSquare,
    about: "Messages from loops, and notifications.",
    address: "https://slack.com/api",
    addressHint: "Keep this for a bot. Or paste an incoming webhook's address, and give no token.",
    secrets: { api_key: "Bot token" },
    fields: ["headers"],
  },
  smtp: {
    label: "Email",
    icon: Mail,
    about: "Mail from loops, and notifications.",
    addressHint: "Such as smtp://mail.example.com:587 or smtps://mail.example.com:465.",
    secrets: login,
    fields: ["from", "allow_plain_login"],
  },
  postgres: {
    label: "PostgreSQL",
    icon: Database,
    about: "A database that loops read or change.",
    addressHint: "Such as postgres://db.example.com:5432/shop. Its user cannot be a superuser.",
    secrets: login,
    fields: ["direct_reads"],
  },
};
