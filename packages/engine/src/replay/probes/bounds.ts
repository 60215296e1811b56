import { formatInstant, isJsonNumber, type Json, parseDuration, parseInstant } from "@loopgate/spec";
import type { Sighting } from "./trials";

const MAX_ITEMS = 1_001;
const MAX_CHARACTERS = 10_001;
const DAY_MS = 86_400_000;
const REFINEMENTS = 3;

/** A value as a point on a line. */
interface Scale {
  at: number;
  /** The distance to its neighbours. */
  unit: number;
  /** It can also lie between two neighbours. */
  isFine?: boolean;
  /** Undefined where there is no such value. */
  valueAt(point: number): Json | undefined;
}

function scaleOf(value: Json | undefined): Scale | undefined {
  const numeric = (at: number, write: (point: number) => Json): Scale => ({
    at,
    unit: Number.isInteger(at) ? 1 : 0.01,
    isFine: true,
    valueAt: write,
  });
  const sized = (at: number, most: number, make: (length: number) => Json): Scale => ({
    at,
    unit: 1,
    valueAt: (length) => (length >= 0 && length <= most ? make(length) : undefined),
  });
  if (isJsonNumber(value)) return numeric(Number(value), (point) => point);
  if (Array.isArray(value)) {
    const repeated = (length: number): Json => Array.from({ length }, (_, at) => value[at % value.length] ?? null);
    return sized(value.length, value.length > 0 ? MAX_ITEMS : 0, repeated);
  }
  if (typeof value !== "string") return undefined;
  if (/^-?\d+(\.\d+)?$/.test(value)) return numeric(Number(value), String);
  const ms = parseInstant(value);
  if (ms === undefined)
    return sized(value.length, MAX_CHARACTERS, (length) => value.slice(0, length).padEnd(length, "x"));
  const isDay = /^\d{4}-\d\d-\d\d$/.test(value.trim());
  const instantAt = (point: number): Json | undefined =>
    Math.abs(point) < 1e14 ? formatInstant(point).slice(0, isDay ? 10 : undefined) : undefined;
  return { at: ms, unit: isDay ? DAY_MS : 1000, valueAt: instantAt };
}

function sizeOf(side: Json | undefined, other: Json | undefined): number {
  if (isJsonNumber(side)) return Number(side);
  if (Array.isArray(side) && isJsonNumber(other)) return side.length;
  return (typeof side === "string" ? (parseInstant(side) ?? parseDuration(side)) : undefined) ?? Number.NaN;
}

/** How far apart the two sides are. NaN unless they are amounts or times. */
export function gapOf(sighting: Sighting | undefined): number {
  return sizeOf(sighting?.left, sighting?.right) - sizeOf(sighting?.right, sighting?.left);
}

/** Drops the noise that dividing leaves in the last digits. */
function tidy(point: number): number {
  return Number.isSafeInteger(point) ? point : Number(point.toPrecision(12));
}

/**
 * The values of one fact that put a comparison on its bound and on either side of it, found by the secant method, so
 * that whatever lies between the fact and the comparison is allowed for. None if the fact does not move the gap.
 */
export function valuesAtBound(value: Json | undefined, gap: number, gapWith: (moved: Json) => number): Json[] {
  const scale = scaleOf(value);
  if (!scale) return [];
  const { at, unit, isFine, valueAt } = scale;
  const fit = (point: number): number => (isFine ? tidy(point) : Math.round(point / unit) * unit);
  const gapAt = (point: number): number => {
    const moved = valueAt(point);
    return moved === undefined ? Number.NaN : gapWith(moved);
  };
  const rootThrough = (point: number): number => fit(at - (gap * (point - at)) / (gapAt(point) - gap));

  // A small step may be lost in rounding, or be stopped by an earlier check.
  let root = Number.NaN;
  for (const step of [unit, -unit, Math.max(Math.abs(at), Math.abs(gap), unit)]) {
    if (!Number.isFinite(root)) root = rootThrough(fit(at + step));
  }
  if (!Number.isFinite(root)) return [];
  for (let round = 0; round < REFINEMENTS; round += 1) {
    const better = rootThrough(root);
    if (!Number.isFinite(better) || better === root) break;
    root = better;
  }
  const steps = tidy(root / unit);
  const neighbours = [Math.ceil(steps) - 1, Math.floor(steps) + 1].map((count) => fit(count * unit));
  return [root, ...neighbours].map(valueAt).filter((moved) => moved !== undefined);
}
