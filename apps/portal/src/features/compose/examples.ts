const files = import.meta.glob<string>("../../../../../examples/*.yaml", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** The text of each example, by the name of its file. */
export const exampleTexts: ReadonlyMap<string, string> = new Map(
  Object.entries(files).map(([path, text]) => [path.replace(/^.*\/|\.yaml$/g, ""), text]),
);
