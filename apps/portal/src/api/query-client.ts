import { canonicalJson } from "@loopgate/spec";
import { MutationCache, QueryCache, QueryClient } from "@tanstack/react-query";
import { codeOf } from "./errors";

/** The shell leaves for the sign-in page once `orient` is refused, so any sign of an ended session checks it. */
export function noticeEndedSession(error: unknown): void {
  if (codeOf(error) === "unauthenticated") void queryClient.invalidateQueries({ queryKey: ["orient"] });
}

export const queryClient: QueryClient = new QueryClient({
  queryCache: new QueryCache({
    onError: (error, query) => query.queryKey[0] === "orient" || noticeEndedSession(error),
  }),
  mutationCache: new MutationCache({ onError: noticeEndedSession }),
  defaultOptions: {
    // The client retries by itself. A gateway on this machine works offline, so the browser's verdict is ignored.
    queries: {
      queryKeyHashFn: canonicalJson,
      retry: false,
      networkMode: "always",
      staleTime: 10_000,
      refetchOnWindowFocus: false,
    },
    mutations: { networkMode: "always" },
  },
});
