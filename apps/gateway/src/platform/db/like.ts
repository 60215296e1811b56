/** Text for Prisma's `contains` and `startsWith`, which pass the wildcards of LIKE through. */
export function literally(text: string): string {
  return text.replaceAll(/[\\%_]/g, "\\$&");
}
