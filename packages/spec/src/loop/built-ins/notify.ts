import type { JsonObject } from "../../json";
import { connectionKindsFor } from "../connections";
import { quote } from "../words";
import { type BuiltInDescriptor, fields, mutation, type SentArgs } from "./descriptor";

export const notifySend: BuiltInDescriptor = {
  listing: {
    ...mutation,
    description: "Send plain text or Markdown to Slack or by email. Gives {sent: true}.",
    args_schema: fields(
      {
        connection: { type: "string", description: "The name of a slack or smtp connection. It cannot be a template." },
        to: {
          type: ["string", "array"],
          items: { type: "string" },
          description: "Email addresses, or a Slack channel. A Slack webhook needs none.",
        },
        subject: { type: "string" },
        text: { type: "string" },
        format: {
          enum: ["text", "markdown"],
          description: "Default: text. In Markdown, put what others wrote through markdown.escape().",
        },
      },
      ["connection", "text"],
    ),
  },
  connections: connectionKindsFor("messages"),
  words: { verb: "send a message", args: { to: "to ", connection: "over " } },
  asSent: readMessage,
};

/** `Jane <jane@example.com>` or `"Doe, Jane" <jane@example.com>`, whose name cannot be taken for an address. */
const NAMED_ADDRESS = /(?<=^|[,;])(?: *"[^"@<>\\]*" *|[^,;"@<>():\\]*)<([^\s<>@]+@[^\s<>@]+)>(?= *([,;]|$))/g;

function readMessage(args: JsonObject): SentArgs {
  if (args.to === undefined) return { args };
  const written = [args.to].flat().join(",");
  const to = written.replace(NAMED_ADDRESS, "$1").match(/[^\s,;]+/g) ?? [];
  const sent = { ...args, to };
  if (!to.some((recipient) => /["<>():\\]/.test(recipient))) return { args: sent };
  return { args: sent, doubt: `the recipients ${quote(written)} can be read in more than one way` };
}
