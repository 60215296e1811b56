import { allNodes, formatPath, type Json, type JsonObject, nearest, type Problem, type Program } from "@loopgate/spec";

/** What a simulation pretends came of one visit to a node. */
export interface MadeUpResult {
  output?: Json;
  error?: string | { code?: string; message?: string };
  decision?: "approve" | "reject" | "timeout";
  values?: JsonObject;
  picked?: number[];
  note?: string;
  /** For how many visits it holds. */
  times?: number;
}

export type Line = MadeUpResult & { path: string };

/** The made-up results of a simulation, handed out in order for each node. */
export class Script {
  private readonly lines: Map<string, Line[]>;

  constructor(results: Record<string, readonly MadeUpResult[]>) {
    const linesOf = (id: string, list: readonly MadeUpResult[]): Line[] =>
      list.map((result, index) => ({ ...result, path: formatPath(["results", id, index]) }));
    this.lines = new Map(Object.entries(results).map(([id, list]) => [id, linesOf(id, list)]));
  }

  peek(id: string): Line | undefined {
    return this.lines.get(id)?.[0];
  }

  take(id: string): Line | undefined {
    const line = this.peek(id);
    if (line?.times === undefined || line.times <= 1) return this.lines.get(id)?.shift();
    line.times -= 1;
    return line;
  }

  /** Warnings of results that name no node, or that were not used. */
  leftovers(program: Program): Problem[] {
    const ids = allNodes(program.nodes).map((node) => node.id);
    return [...this.lines].flatMap(([id, [first, ...rest]]) => {
      if (!ids.includes(id)) {
        const near = nearest(id, ids);
        const wayOut = near ? `Did you mean "${near}"?` : "Nodes without an id are n1, n2 and so on.";
        return [{ path: `results.${id}`, message: `There is no node "${id}". ${wayOut}` }];
      }
      // `times` may be given generously.
      if (!first || (first.times !== undefined && rest.length === 0)) return [];
      const which = rest.length > 0 ? `This result and the ${rest.length} after it were` : "This result was";
      return [
        { path: first.path, message: `${which} not used: ${id} was not reached that often, was held, or takes none.` },
      ];
    });
  }
}
