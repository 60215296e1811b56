import { useSearch } from "@tanstack/react-router";
import { Lock } from "lucide-react";
import { lazy, type ReactNode, Suspense } from "react";
import { useHasGrant } from "../../api/session";
import { Page } from "../../ui/page";
import { Empty, Loading } from "../../ui/states";

const Gallery = lazy(async () => ({ default: (await import("./gallery")).Gallery }));
const NewLoop = lazy(async () => ({ default: (await import("./new-loop")).NewLoop }));
const Revision = lazy(async () => ({ default: (await import("./revision")).Revision }));

export function ComposePage(): ReactNode {
  const { start, from } = useSearch({ from: "/shell/compose" });
  if (!useHasGrant("operate_loops")) {
    return (
      <Page title="Compose">
        <Empty icon={Lock} title="A viewer cannot propose loops">
          Ask an admin for the member role.
        </Empty>
      </Page>
    );
  }
  const newLoop = start ? <NewLoop key={start} start={start} /> : <Gallery />;
  return <Suspense fallback={<Loading />}>{from ? <Revision key={from} loopId={from} /> : newLoop}</Suspense>;
}
