import type { Grant, OutputOf } from "@loopgate/spec";
import { useMutation } from "@tanstack/react-query";
import { useSearch } from "@tanstack/react-router";
import { type ReactNode, useState } from "react";
import { gateway } from "../../api/client";
import { codeOf } from "../../api/errors";
import { useOperation } from "../../api/queries";
import { useSession } from "../../api/session";
import { Button } from "../../ui/button";
import { Checkbox } from "../../ui/form";
import { ErrorNotice, Notice } from "../../ui/notice";
import { Page, Panel } from "../../ui/page";
import { Loaded } from "../../ui/states";
import { grantWords } from "../settings/keys/grants";

/** The OAuth authorization endpoint: an assistant sends the person here to be let in. */
export function ConsentPage(): ReactNode {
  const query = `?${new URLSearchParams(useSearch({ from: "/shell/oauth/authorize" }))}`;
  // What the person has read must not change under their hand.
  const request = useOperation("get_consent_request", { query }, { staleTime: "static", refetchInterval: false });
  return (
    <Page narrow title="Connect an assistant">
      {codeOf(request.error) === "invalid" ? (
        <Panel title="This request cannot be allowed">
          <ErrorNotice error={request.error} />
        </Panel>
      ) : (
        <Loaded query={request}>{(asked) => <Consent key={query} query={query} asked={asked} />}</Loaded>
      )}
    </Page>
  );
}

function Consent({ query, asked }: { query: string; asked: OutputOf<"get_consent_request"> }): ReactNode {
  const { person, mind } = useSession();
  const [withheld, setWithheld] = useState<Partial<Record<Grant, boolean>>>({});
  const grants = asked.grants.filter((grant) => !withheld[grant]);
  const answer = useMutation({
    mutationFn: (allow: boolean) => gateway.call("answer_consent_request", { query, allow, grants }),
    onSuccess: ({ redirect_url }) => location.replace(redirect_url),
  });
  const isBusy = answer.isPending || answer.isSuccess;
  return (
    <Panel>
      <p className="wrap-anywhere text-lg">
        <bdi className="font-semibold">{asked.client_name}</bdi> asks to act as an agent for {person.email} in{" "}
        {mind.name}.
      </p>
      <Notice tone="warn" title={`It returns to ${new URL(asked.returns_to).host}`}>
        <p className="text-muted">{asked.returns_to}</p>
        <p className="mt-1">
          {asked.client_host ? `The name comes from ${asked.client_host}.` : "It chose its own name."}{" "}
          {asked.is_local
            ? "That address is a program on your computer, and any program there could use this name."
            : "Whoever runs that address gets the access."}{" "}
          Allow it only if you have just asked it to connect.
        </p>
      </Notice>
      <fieldset className="grid gap-2">
        <legend className="mb-2 font-medium text-sm">It may</legend>
        {asked.grants.map((grant) => (
          <Checkbox
            key={grant}
            checked={grants.includes(grant)}
            disabled={grant === "read"}
            onChange={(event) => setWithheld({ ...withheld, [grant]: !event.target.checked })}
          >
            {grantWords[grant].meaning}
          </Checkbox>
        ))}
      </fieldset>
      <p className="text-muted text-sm">
        It can never approve a loop or answer a card. Revoke it at any time in Settings, under Keys.
      </p>
      <ErrorNotice error={answer.error} />
      <div className="flex justify-end gap-2">
        <Button busy={isBusy && !answer.variables} onClick={() => isBusy || answer.mutate(false)}>
          Deny
        </Button>
        <Button
          variant="primary"
          busy={isBusy && answer.variables === true}
          onClick={() => isBusy || answer.mutate(true)}
        >
          Allow
        </Button>
      </div>
    </Panel>
  );
}
