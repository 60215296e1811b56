import { useSyncExternalStore } from "react";
import { createStore } from "./store";

const now = createStore(Date.now());
setInterval(() => document.hidden || now.set(Date.now()), 1000);

/** Something worked out from the time. The component renders again only when the result changes. */
export function useClock<Reading extends string | number | boolean>(read: (now: number) => Reading): Reading {
  return useSyncExternalStore(now.subscribe, () => read(now.get()));
}
