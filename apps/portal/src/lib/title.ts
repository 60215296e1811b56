import { useEffect } from "react";
import { createStore } from "./store";

const page = createStore("");
const waiting = createStore(0);

function showTitle(): void {
  const count = waiting.get() > 0 ? `(${waiting.get()}) ` : "";
  document.title = count + [page.get(), "Loopgate"].filter(Boolean).join(" · ");
}
page.subscribe(showTitle);
waiting.subscribe(showTitle);

export function usePageTitle(title: string): void {
  useEffect(() => {
    page.set(title);
    return () => page.set("");
  }, [title]);
}

/** Puts the number of things that wait for the reader in front of every page's title. */
export function useTitleCount(count: number): void {
  useEffect(() => {
    waiting.set(count);
    return () => waiting.set(0);
  }, [count]);
}
