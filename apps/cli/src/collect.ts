/** Reads on through a list's pages, since a page of large items ends before its `limit`. */
export async function collect<Item>(list: AsyncIterable<Item>, atMost = Number.POSITIVE_INFINITY): Promise<Item[]> {
  const items: Item[] = [];
  for await (const item of list) if (items.push(item) >= atMost) break;
  return items;
}
