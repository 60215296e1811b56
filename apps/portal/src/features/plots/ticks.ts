const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const MOST_INTERVALS = 3;

const steps = [
  ...[1, 2, 5, 10, 20, 50, 100, 200, 500],
  ...[1, 2, 5, 10, 20].map((count) => count * SECOND),
  ...[1, 2, 5, 10, 20].map((count) => count * MINUTE),
  ...[1, 2, 4, 8].map((count) => count * HOUR),
];

/** Round lengths of time from zero to at least `longest`. Round numbers of milliseconds would read "16 min 40 s". */
export function durationTicks(longest: number): number[] {
  const step =
    steps.find((each) => each * MOST_INTERVALS >= longest) ?? Math.ceil(longest / MOST_INTERVALS / DAY) * DAY;
  return Array.from({ length: Math.max(1, Math.ceil(longest / step)) + 1 }, (_, position) => position * step);
}
