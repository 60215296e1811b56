import { Link, useNavigate } from "@tanstack/react-router";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useChange } from "../../../api/queries";
import { buttonClass } from "../../../ui/button";
import { ErrorNotice } from "../../../ui/notice";
import { Panel } from "../../../ui/page";
import { Loading } from "../../../ui/states";
import { toast } from "../../../ui/toast";

/** Where an OAuth provider sends the browser back to. */
export function CallbackPage(): ReactNode {
  const navigate = useNavigate();
  const [error, setError] = useState<Error>();
  const { mutate } = useChange("finish_connecting", {
    onSuccess({ name }): void {
      toast(`${name} is connected`);
      void navigate({ to: "/settings/connections", replace: true });
    },
    onError: setError,
  });
  // A code works once.
  const isSent = useRef(false);
  useEffect(() => {
    if (!isSent.current) mutate({ query: location.search });
    isSent.current = true;
  }, [mutate]);
  if (!error) return <Loading />;
  return (
    <Panel title="Connecting did not finish">
      <ErrorNotice error={error} />
      <Link to="/settings/connections" replace className={`${buttonClass()} w-fit`}>
        Back to connections
      </Link>
    </Panel>
  );
}
