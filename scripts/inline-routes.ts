import path from "node:path";
import { type Plugin, runnerImport } from "vite";

const routesFile = path.resolve(import.meta.dirname, "../packages/sdk/src/client/routes.ts");

/** The SDK's route table as a module with no imports, and the files that it was computed from. */
async function evaluateRoutes(): Promise<{ code: string; dependencies: string[] }> {
  const { module, dependencies } = await runnerImport<{ routes: unknown }>(routesFile, {
    resolve: { alias: { "@loopgate/spec": path.resolve(import.meta.dirname, "../packages/spec/src/index.ts") } },
  });
  return { code: `export const routes = ${JSON.stringify(module.routes)};`, dependencies };
}

/** For Vite: the SDK gets its routes as data, so a page that uses it loads no schema. */
export function inlineRoutes(): Plugin {
  return {
    name: "loopgate:inline-routes",
    enforce: "pre",
    async load(id) {
      if (path.resolve(id) !== routesFile) return null;
      const { code, dependencies } = await evaluateRoutes();
      for (const file of dependencies) this.addWatchFile(file);
      return code;
    },
  };
}
