import { readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { promisify } from "node:util";
import zlib from "node:zlib";
import type { Plugin, Rolldown } from "vite";

const gzip = promisify(zlib.gzip);
const brotli = promisify(zlib.brotliCompress);
// Brotli's top quality takes ten times as long for a few percent, and a first start waits for this build.
const brotliOptions = { params: { [zlib.constants.BROTLI_PARAM_QUALITY]: 9 } };

/** Writes `.gz` and `.br` beside each text file, for the gateway to send as they are. */
export function precompress(): Plugin {
  return {
    name: "loopgate:precompress",
    apply: "build",
    async writeBundle({ dir = "" }: Rolldown.NormalizedOutputOptions, bundle: Rolldown.OutputBundle): Promise<void> {
      const files = Object.keys(bundle).filter((name) => /\.(js|css|html)$/.test(name));
      await Promise.all(
        files.map(async (name) => {
          const file = path.join(dir, name);
          const bytes = await readFile(file);
          await writeFile(`${file}.gz`, await gzip(bytes));
          await writeFile(`${file}.br`, await brotli(bytes, brotliOptions));
        }),
      );
    },
  };
}

/** Fails the build if opening any page (`*-page.tsx`) with a cold cache takes more gzipped script, style and font than this. */
export function firstLoadBudget(maxBytes: number): Plugin {
  return {
    name: "loopgate:first-load-budget",
    apply: "build",
    writeBundle(_options: Rolldown.NormalizedOutputOptions, bundle: Rolldown.OutputBundle): void {
      const sizes = new Map<string, number>();
      const sizeOf = (name: string): number => {
        const file = bundle[name];
        if (file && !sizes.has(name)) {
          sizes.set(name, zlib.gzipSync(file.type === "chunk" ? file.code : file.source).length);
        }
        return sizes.get(name) ?? 0;
      };
      const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
      const entries = chunks.filter((chunk) => chunk.isEntry).map((chunk) => chunk.fileName);
      // The other alphabets are fetched only by a page that has their letters.
      const fonts = Object.keys(bundle).filter((name) => name.includes("geist-latin-wght"));
      const loads = chunks
        .filter((chunk) => chunk.name.endsWith("-page"))
        .map(({ name, fileName }) => ({
          name,
          bytes: filesNeededBy([...entries, ...fonts, fileName], bundle).reduce((sum, file) => sum + sizeOf(file), 0),
        }));
      const [heaviest] = loads.sort((a, b) => b.bytes - a.bytes);
      if (!heaviest) this.error("No page was found to measure. A page is a lazily loaded file named *-page.tsx.");
      const verdict = `The heaviest first load is ${heaviest.name}: ${Math.round(heaviest.bytes / 1000)} kB gzipped.`;
      if (heaviest.bytes > maxBytes) this.error(`${verdict} The limit is ${maxBytes / 1000} kB: load more on demand.`);
      this.info(verdict);
    },
  };
}

function filesNeededBy(roots: string[], bundle: Rolldown.OutputBundle): string[] {
  const needed = new Set(roots);
  for (const name of needed) {
    const file = bundle[name];
    if (file?.type !== "chunk") continue;
    for (const other of [...file.imports, ...(file.viteMetadata?.importedCss ?? [])]) needed.add(other);
  }
  return [...needed];
}
