import { oneOf } from "../lib/search";
import { createStore } from "../lib/store";

const STORAGE_KEY = "loopgate.theme";
type Theme = "light" | "dark" | "system";

function storedTheme(): Theme {
  try {
    return oneOf(["light", "dark"], localStorage.getItem(STORAGE_KEY)) ?? "system";
  } catch {
    return "system";
  }
}

export const theme = createStore(storedTheme());
document.documentElement.dataset.theme = theme.get();

export function chooseTheme(choice: Theme): void {
  theme.set(choice);
  document.documentElement.dataset.theme = choice;
  localStorage.setItem(STORAGE_KEY, choice);
}
