import { CircleAlert, CircleCheck, X } from "lucide-react";
import type { ReactNode } from "react";
import { describeError } from "../api/errors";
import { createStore, useStore } from "../lib/store";
import { Button } from "./button";

interface Toast {
  id: number;
  text: string;
  isError: boolean;
}

const MOST_SHOWN = 3;
const CONFIRMATION_MS = 4000;
const toasts = createStore<Toast[]>([]);
let lastId = 0;

function show(text: string, isError: boolean): number {
  lastId += 1;
  toasts.set([...toasts.get().filter((each) => each.text !== text), { id: lastId, text, isError }].slice(-MOST_SHOWN));
  return lastId;
}

function dismiss(id: number): void {
  toasts.set(toasts.get().filter((each) => each.id !== id));
}

/** Confirms something that the reader did, and goes away. */
export function toast(text: string): void {
  const id = show(text, false);
  setTimeout(() => dismiss(id), CONFIRMATION_MS);
}

/** Stays until it is dismissed. Where there is a form, show an ErrorNotice in it instead. */
export function toastError(error: Error): void {
  show(describeError(error), true);
}

export function Toaster(): ReactNode {
  return (
    <div
      role="status"
      aria-live="polite"
      className="pointer-events-none fixed inset-x-4 bottom-20 z-50 grid justify-items-center gap-2 md:bottom-5 md:justify-items-end"
    >
      {useStore(toasts).map(({ id, text, isError }) => (
        <div
          key={id}
          className="flex max-w-sm animate-rise items-center gap-2.5 rounded-xl border bg-raised px-3 py-2.5 text-sm shadow-float"
        >
          {isError ? <CircleAlert className="text-danger" /> : <CircleCheck className="text-ok" />}
          <span className="wrap-anywhere">{text}</span>
          {isError && (
            <Button
              variant="ghost"
              size="sm"
              icon={X}
              aria-label="Dismiss"
              onClick={() => dismiss(id)}
              className="pointer-events-auto"
            />
          )}
        </div>
      ))}
    </div>
  );
}
