import type { ReactNode } from "react";
import { countOf } from "../../lib/format";
import { Page } from "../../ui/page";
import { Loaded } from "../../ui/states";
import { useInbox } from "./use-inbox";

export function InboxPage(): ReactNode {
  return (
    <Page title="Inbox">
      <Loaded query={useInbox()}>{({ count }) => <p>{countOf(count, "thing needs", "things need")} you.</p>}</Loaded>
    </Page>
  );
}
