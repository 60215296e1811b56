import { localPath } from "./search";

// A sign-in link opens in a new tab, which would not know what the first tab had asked for.
const STORAGE_KEY = "loopgate.wanted-page";
const KEPT_MS = 15 * 60_000;

export function rememberWantedPage(path: string): void {
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify({ path, until: Date.now() + KEPT_MS }));
  } catch {
    // With storage turned off, only the address can say where to go.
  }
}

export function takeWantedPage(): string | undefined {
  try {
    const { path, until } = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "{}");
    localStorage.removeItem(STORAGE_KEY);
    return until > Date.now() ? localPath(path) : undefined;
  } catch {
    return undefined;
  }
}
