import type { Query } from "@tanstack/react-query";
import { useEffect, useState, useSyncExternalStore } from "react";
import { gateway } from "../client";
import { noticeEndedSession, queryClient } from "../query-client";
import { Refresher } from "./refresher";

const refresher = new Refresher(async (changes) => {
  const filters = { predicate: (query: Query): boolean => changes.touches(query.queryKey) };
  // A first read that is under way may predate the events, and invalidating alone would not repeat it.
  await queryClient.cancelQueries(filters);
  await queryClient.invalidateQueries(filters);
});

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener("visibilitychange", listener);
  return () => document.removeEventListener("visibilitychange", listener);
}

/**
 * Follows the Mind's events and refreshes what they touch. It gives false while the stream is down.
 * A hidden tab hangs up: a browser allows six connections to a host, and six open tabs would starve the seventh.
 */
export function useLiveUpdates(): boolean {
  const isHidden = useSyncExternalStore(onVisibilityChange, () => document.hidden);
  const [isConnected, setConnected] = useState(true);

  useEffect(() => {
    if (isHidden) return;
    const stream = new AbortController();
    const onConnection = (isOpen: boolean): void => {
      setConnected(isOpen);
      if (isOpen) refresher.upcoming().addEverything();
    };
    const follow = async (): Promise<void> => {
      for await (const event of gateway.events({}, { signal: stream.signal, onConnection })) {
        refresher.upcoming().add(event);
      }
    };
    follow().catch((error: unknown) => {
      setConnected(false);
      noticeEndedSession(error);
    });
    return () => stream.abort();
  }, [isHidden]);

  return isConnected;
}
