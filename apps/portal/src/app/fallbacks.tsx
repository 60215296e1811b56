import { Link } from "@tanstack/react-router";
import { Compass, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Button, buttonClass } from "../ui/button";
import { Page } from "../ui/page";
import { Empty } from "../ui/states";

export function NotFound(): ReactNode {
  const home = (
    <Link to="/" className={buttonClass()}>
      Go to the inbox
    </Link>
  );
  return (
    <Page title="Page not found">
      <Empty icon={Compass} title="There is no page at this address" action={home}>
        Check the link for a missing piece.
      </Empty>
    </Page>
  );
}

export function Crashed(): ReactNode {
  const reload = <Button onClick={() => location.reload()}>Reload</Button>;
  return (
    <div role="alert">
      <Empty icon={TriangleAlert} title="This page could not be shown" action={reload}>
        The gateway may have been updated since you opened it. Your loops are not affected.
      </Empty>
    </div>
  );
}
