import { Navigate } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { exampleTexts } from "./examples";
import { BLANK } from "./search";
import { useDraft } from "./use-draft";
import { Workbench } from "./workbench";

/** Each starting point has a draft of its own, so looking at another example loses nothing. */
export function NewLoop({ start }: { start: string }): ReactNode {
  const draft = useDraft(start);
  const opening = start === BLANK ? "" : exampleTexts.get(start);
  if (opening === undefined) return <Navigate to="/compose" replace />;
  return <Workbench title="New loop" text={draft.text ?? opening} draft={draft} />;
}
