import { useState } from "react";
import { useSession } from "../../api/session";

export interface Draft {
  /** Null if nothing has been written. */
  text: string | null;
  /** False if the browser refuses to store it. */
  isKept: boolean;
  save(text: string): void;
  discard(): void;
}

function read(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function write(key: string, text: string | null): boolean {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** The reader's unproposed text for one subject, kept in this browser so that a reload loses nothing. */
export function useDraft(subject: string): Draft {
  const key = `loopgate.draft.${useSession().person.person_id}.${subject}`;
  const [state, setState] = useState(() => ({ text: read(key), isKept: true }));
  const set = (text: string | null): void => setState({ text, isKept: write(key, text) });
  return { ...state, save: set, discard: () => set(null) };
}
