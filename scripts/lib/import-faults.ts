import path from "node:path/posix";

/** Lowest first. */
const LAYERS = ["platform", "catalog", "runtime", "features", "transport", "main"];

/** Both paths are relative to the gateway's source folder. */
export interface Import {
  from: string;
  to: string;
}

export function importFaults(imports: Import[]): string[] {
  const faults = imports.flatMap((edge) => layerFault(edge) ?? []);
  const circle = findCircle(imports);
  return circle ? [...faults, `These folders import each other in a circle: ${circle.join(" → ")}`] : faults;
}

function layerFault({ from, to }: Import): string | undefined {
  const [[layer = "", part], [toLayer = "", toPart]] = [from.split("/"), to.split("/")];
  if (!LAYERS.includes(layer)) return `${from} is in no layer. Move it into one of ${LAYERS.join(", ")}.`;
  if (LAYERS.indexOf(toLayer) > LAYERS.indexOf(layer) || !LAYERS.includes(toLayer)) {
    return `${from} imports ${to}, from a layer above. Move that down, or have main hand it over.`;
  }
  if (layer === "features" && toLayer === layer && toPart !== part) {
    return `${from} imports ${to}, from another feature. Move what they share down a layer.`;
  }
  return undefined;
}

function findCircle(imports: Import[]): string[] | undefined {
  const needs = new Map<string, Set<string>>();
  for (const edge of imports) {
    const [from, to] = [path.dirname(edge.from), path.dirname(edge.to)];
    if (from !== to) needs.set(from, (needs.get(from) ?? new Set<string>()).add(to));
  }
  const cleared = new Set<string>();
  const search = (folders: Iterable<string>, trail: string[]): string[] | undefined => {
    for (const folder of folders) {
      if (trail.includes(folder)) return [...trail.slice(trail.indexOf(folder)), folder];
      const circle = cleared.has(folder) ? undefined : search(needs.get(folder) ?? [], [...trail, folder]);
      if (circle) return circle;
      cleared.add(folder);
    }
    return undefined;
  };
  return search(needs.keys(), []);
}
