import { limits, type Skill } from "@loopgate/spec";
import { ProtocolError, ProtocolErrorCode, ResourceNotFoundError, type Server } from "@modelcontextprotocol/server";
import { toProblem } from "../operations/problem";
import { type McpCaller, performAs } from "./caller";

const mimeType = "text/markdown";

/** Each skill is also a resource, and a prompt, which many clients offer as a slash command. */
export function serveSkills(server: Server, caller: McpCaller): void {
  const list = (cursor: string | undefined): Promise<{ items: Omit<Skill, "content">[]; next_cursor: string | null }> =>
    performAs(caller, "list_skills", { cursor, limit: limits.page_size }).catch((error) => {
      throw toProtocolError(error, caller);
    });
  const read = (name: string, missing?: Error): Promise<Skill> =>
    performAs(caller, "get_skill", { name }).catch((error) => {
      throw toProtocolError(error, caller, missing);
    });

  server.setRequestHandler("resources/templates/list", () => ({ resourceTemplates: [] }));
  server.setRequestHandler("resources/list", async ({ params }) => {
    const { items, next_cursor } = await list(params?.cursor);
    const resources = items.map((skill) => ({ ...skill, uri: `skill://${skill.name}/SKILL.md`, mimeType }));
    return { resources, nextCursor: next_cursor ?? undefined };
  });
  server.setRequestHandler("resources/read", async ({ params: { uri } }) => {
    const name = /^skill:\/\/([^/]+)\/SKILL\.md$/.exec(uri)?.[1];
    if (!name) throw new ResourceNotFoundError(uri);
    return { contents: [{ uri, mimeType, text: (await read(name, new ResourceNotFoundError(uri))).content }] };
  });
  server.setRequestHandler("prompts/list", async ({ params }) => {
    const { items, next_cursor } = await list(params?.cursor);
    return { prompts: items, nextCursor: next_cursor ?? undefined };
  });
  server.setRequestHandler("prompts/get", async ({ params }) => {
    const { description, content } = await read(params.name);
    return { description, messages: [{ role: "user", content: { type: "text", text: content } }] };
  });
}

function toProtocolError(error: unknown, caller: McpCaller, missing?: Error): Error {
  const problem = toProblem(error, caller);
  if (missing && problem.code === "not_found") return missing;
  const code = problem.status < 500 ? ProtocolErrorCode.InvalidParams : ProtocolErrorCode.InternalError;
  return new ProtocolError(code, problem.detail, problem);
}
