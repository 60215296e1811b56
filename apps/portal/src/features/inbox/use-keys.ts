import { useEffect, useEffectEvent } from "react";

/** Single-key shortcuts, named in lower case. They keep out of the way of typing, dialogs, menus and the browser's own. */
export function useKeys(bindings: Record<string, () => void>): void {
  const onKey = useEffectEvent((event: KeyboardEvent): void => {
    const elsewhere = "input:not([type=checkbox]), textarea, select, [role=dialog], [role=menu]";
    if (event.target instanceof Element && event.target.closest(elsewhere)) return;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const act = bindings[event.key.toLowerCase()];
    if (!act) return;
    event.preventDefault();
    act();
  });
  useEffect(() => {
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, []);
}
