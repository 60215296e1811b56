import type { DiskRoom } from "./api/monitor";

export function describeRoom({ free_bytes, total_bytes }: DiskRoom): string {
  const size = (bytes: number): string =>
    bytes < 1e9 ? `${Math.floor(bytes / 1e6)} MB` : `${(bytes / 1e9).toFixed(1)} GB`;
  return `${size(free_bytes)} of ${size(total_bytes)} are free.`;
}
