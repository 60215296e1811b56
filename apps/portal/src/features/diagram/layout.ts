import { type ProgramNode, type Route, traitsOf } from "@loopgate/spec";

const conditions = { then: "Then", on_fail: "If it fails", on_timeout: "If time runs out", on_reject: "If rejected" };

/** One of a node's routes. */
export interface Exit {
  condition: string;
  route: Route;
}

type Content =
  | { type: "start" | "finish" | "frame" }
  | { type: "step"; node: ProgramNode; listed: Exit[] }
  | { type: "ending"; exit: Exit; endsItem: boolean };
export type Box = Content & { id: string; x: number; y: number; width: number; height: number };

export interface Line {
  from: string;
  to: string;
  /** Down to the next step, aside to an ending, or a jump along the left margin. */
  kind: "down" | "aside" | "jump";
  /** How far out a jump swings, so that jumps do not hide each other. */
  swing?: number;
}

interface Layout {
  boxes: Box[];
  lines: Line[];
  height: number;
}

const MARGIN = 16;
const GAP = 28;
const STEP_HEIGHT = 74;
const ROW_HEIGHT = 22;
const PILL_HEIGHT = 36;
const ENDING = { height: 46, gap: 6, width: 256, distance: 36 };
const FRAME_PADDING = 10;
const LANE = 10;
const LANES = 4;
/** Any narrower, and endings are listed inside their step rather than drawn beside it. */
const WIDE = 640;

function exitsOf(node: ProgramNode): Exit[] {
  return Object.entries(conditions).flatMap(([field, condition]) => {
    const route = (node as Partial<Record<string, unknown>>)[field] as Route | undefined;
    return route ? { condition, route } : [];
  });
}

function isEnding({ route }: Exit): boolean {
  return !("goto" in route || "continue" in route);
}

function canFallThrough(node: ProgramNode): boolean {
  if (node.when !== undefined && node.when !== true) return true;
  if (exitsOf(node).some(({ route }) => "continue" in route)) return true;
  return !traitsOf(node).ends && !node.then;
}

function everyExit(nodes: readonly ProgramNode[]): Exit[] {
  return nodes.flatMap((node) => [...exitsOf(node), ...(node.node === "for_each" ? everyExit(node.nodes) : [])]);
}

/** Nodes run in order, so they are laid out as one column, at full size for the width that there is. */
export function layOut(nodes: readonly ProgramNode[], width: number): Layout {
  const exits = everyExit(nodes);
  const jumps = Math.min(LANES, exits.filter(({ route }) => "goto" in route).length);
  const gutter = jumps > 0 ? (jumps + 1) * LANE : 0;
  const aside = width >= WIDE && exits.some(isEnding) ? ENDING.width + ENDING.distance : 0;
  const column = Math.min(400, width - 2 * MARGIN - gutter - aside);
  const left = (width - column - aside + gutter) / 2;
  const boxes: Box[] = [];
  const lines: Line[] = [];
  let y = MARGIN + 8;

  const placePill = (type: "start" | "finish"): void => {
    boxes.push({ type, id: type, x: left, y, width: column, height: PILL_HEIGHT });
    y += PILL_HEIGHT + GAP;
  };

  const placeStep = (node: ProgramNode, depth: number): string => {
    const id = `step:${node.id}`;
    const own = exitsOf(node);
    const drawn = aside ? own.filter(isEnding) : [];
    const listed = own.filter((exit) => !drawn.includes(exit));
    const rows = listed.length + (node.when === undefined ? 0 : 1);
    const height = STEP_HEIGHT + (rows > 0 ? rows * ROW_HEIGHT + 9 : 0);
    const stack = drawn.length * (ENDING.height + ENDING.gap) - ENDING.gap;
    const middle = y + Math.max(height, stack) / 2;
    const inset = Math.min(depth, 3) * FRAME_PADDING;
    boxes.push({
      type: "step",
      id,
      node,
      listed,
      x: left + inset,
      y: middle - height / 2,
      width: column - 2 * inset,
      height,
    });
    for (const [position, exit] of drawn.entries()) {
      const place = {
        x: left + column + ENDING.distance,
        y: middle - stack / 2 + position * (ENDING.height + ENDING.gap),
      };
      const to = `ending:${position}:${node.id}`;
      boxes.push({
        type: "ending",
        id: to,
        exit,
        endsItem: depth > 0,
        ...place,
        width: ENDING.width,
        height: ENDING.height,
      });
      lines.push({ from: id, to, kind: "aside" });
    }
    for (const { route } of own) {
      if (!("goto" in route)) continue;
      const lane = lines.filter(({ kind }) => kind === "jump").length % LANES;
      lines.push({ from: id, to: `step:${route.goto}`, kind: "jump", swing: inset + (lane + 1.5) * LANE });
    }
    y += Math.max(height, stack) + GAP;
    return id;
  };

  /** Gives the box from which a case leaves the list by running off its end, if it can. */
  const placeList = (list: readonly ProgramNode[], entry: string, depth: number): string | undefined => {
    let previous: string | undefined = entry;
    for (const node of list) {
      let last = placeStep(node, depth);
      if (previous) lines.push({ from: previous, to: last, kind: "down" });
      if (node.node === "for_each") {
        const inset = Math.min(depth, 2) * FRAME_PADDING;
        const frame: Box = {
          type: "frame",
          id: `frame:${node.id}`,
          x: left + inset,
          y: y - GAP / 2,
          width: column - 2 * inset,
          height: 0,
        };
        boxes.push(frame);
        y += GAP / 2;
        placeList(node.nodes, last, depth + 1);
        y += FRAME_PADDING;
        frame.height = y - GAP - frame.y;
        last = frame.id;
      }
      previous = canFallThrough(node) ? last : undefined;
    }
    return previous;
  };

  placePill("start");
  const last = placeList(nodes, "start", 0);
  if (last) {
    placePill("finish");
    lines.push({ from: last, to: "finish", kind: "down" });
  }
  return { boxes, lines, height: y };
}
