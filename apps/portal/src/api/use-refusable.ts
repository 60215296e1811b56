import { type UseMutationOptions, type UseMutationResult, useMutation } from "@tanstack/react-query";
import { useEffect, useRef } from "react";
import { toastError } from "../ui/toast";

const TOO_BRIEF_TO_READ_MS = 1000;

/**
 * A mutation whose refusal is never lost. A refusal often means that the page was out of date, and the refresh that
 * follows may take away the form that would have shown it. It then comes as a toast. With `onError`, that decides.
 */
export function useRefusable<Output, Input>(
  options: UseMutationOptions<Output, Error, Input>,
): UseMutationResult<Output, Error, Input> {
  const form = useRef<{ isGone: boolean; refusal?: { error: Error; at: number } }>({ isGone: false }).current;
  useEffect(() => {
    form.isGone = false;
    return () => {
      form.isGone = true;
      if (form.refusal && performance.now() - form.refusal.at < TOO_BRIEF_TO_READ_MS) toastError(form.refusal.error);
    };
  }, [form]);
  return useMutation({
    onError(error: Error): void {
      if (form.isGone) toastError(error);
      else form.refusal = { error, at: performance.now() };
    },
    onMutate(): void {
      form.refusal = undefined;
    },
    ...options,
  });
}
