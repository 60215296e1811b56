import { useSearch } from "@tanstack/react-router";
import { Lock } from "lucide-react";
import { lazy, type ReactNode, Suspense } from "react";
import { useHasGrant } from "../../api/session";
import { Page } from "../../ui/page";
import { Empty, Loading } from "../../ui/states";
import { useDraft } from "./use-draft";

const Gallery = lazy(async () => ({ default: (await import("./gallery")).Gallery }));
const Workbench = lazy(async () => ({ default: (await import("./workbench")).Workbench }));
const Revision = lazy(async () => ({ default: (await import("./revision")).Revision }));

export function ComposePage(): ReactNode {
  const { from } = useSearch({ from: "/shell/compose" });
  if (!useHasGrant("operate_loops")) {
    return (
      <Page title="Compose">
        <Empty icon={Lock} title="A viewer cannot propose loops">
          Ask an admin for the member role.
        </Empty>
      </Page>
    );
  }
  return <Suspense fallback={<Loading />}>{from ? <Revision key={from} loopId={from} /> : <NewLoop />}</Suspense>;
}

function NewLoop(): ReactNode {
  const draft = useDraft("new");
  if (draft.text === null) return <Gallery onChoose={draft.save} />;
  return <Workbench title="Compose" text={draft.text} draft={draft} />;
}
