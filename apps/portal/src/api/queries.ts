import type { ItemOf, ListName } from "@loopgate/sdk";
import type { InputOf, OperationName, OutputOf, Page } from "@loopgate/spec";
import {
  keepPreviousData,
  type UseMutationResult,
  type UseQueryOptions,
  type UseQueryResult,
  useQuery,
} from "@tanstack/react-query";
import { useLocation, useNavigate } from "@tanstack/react-router";
import { gateway } from "./client";
import { isMovedByWork } from "./live/changes";
import { queryClient } from "./query-client";
import { useRefusable } from "./use-refusable";

/** Not all work leaves an event (a skipped slot, a step's progress), so what is on show is also read at this pace. */
const SLOW_REFRESH_MS = 15_000;

type QueryOptions<Name extends OperationName> = Omit<UseQueryOptions<OutputOf<Name>>, "queryKey" | "queryFn">;

/** Reads an operation, and keeps it up to date while it is on show. */
export function useOperation<Name extends OperationName>(
  name: Name,
  input: InputOf<Name>,
  options: QueryOptions<Name> = {},
): UseQueryResult<OutputOf<Name>> {
  return useQuery({
    queryKey: [name, input],
    queryFn: () => gateway.call(name, input),
    refetchInterval: isMovedByWork(name) && SLOW_REFRESH_MS,
    ...options,
  });
}

export interface Paged<Item> {
  query: UseQueryResult<Page<Item>>;
  newer: (() => void) | undefined;
  older: (() => void) | undefined;
}

declare module "@tanstack/react-router" {
  interface HistoryState {
    /** How far each list of the page has been turned, so that Back and a reload come to the same rows. */
    cursors?: Record<string, string[]>;
  }
}

/** One page of a list at a time, so that a refresh is one request however far back the reader has gone. */
export function usePaged<Name extends ListName>(name: Name, filters: InputOf<Name>): Paged<ItemOf<Name>> {
  const navigate = useNavigate();
  const turned = useLocation({ select: ({ state }) => state.cursors });
  const list = JSON.stringify([name, filters]);
  const cursors = turned?.[list] ?? [];
  const input = { limit: 25, ...filters, cursor: cursors.at(-1) };
  const query = useOperation(name, input, { placeholderData: keepPreviousData }) as Paged<ItemOf<Name>>["query"];
  const next = query.data?.next_cursor;
  const turnTo = (to: string[]): void => {
    if (!query.isPlaceholderData)
      void navigate({
        to: ".",
        search: true,
        state: { cursors: { ...turned, [list]: to } },
        replace: true,
        resetScroll: false,
      });
  };
  return {
    query,
    newer: cursors.length > 0 ? () => turnTo(cursors.slice(0, -1)) : undefined,
    older: next ? () => turnTo([...cursors, next]) : undefined,
  };
}

export type Change<Name extends OperationName> = UseMutationResult<OutputOf<Name>, Error, InputOf<Name>>;

interface ChangeOptions<Name extends OperationName> {
  onSuccess?(output: OutputOf<Name>, input: InputOf<Name>): void;
  onError?(error: Error): void;
}

/**
 * Performs an operation that writes, and is pending until the page shows the result.
 * The callbacks run even if that result took the component off the page.
 */
export function useChange<Name extends OperationName>(name: Name, options: ChangeOptions<Name> = {}): Change<Name> {
  return useRefusable({
    // A refusal refreshes too: it often means that the page was out of date.
    mutationFn: (input: InputOf<Name>) => gateway.call(name, input).finally(refreshAll),
    ...options,
  });
}

export function refreshAll(): Promise<void> {
  return queryClient.invalidateQueries();
}
