import type { ModelRole, ModelRoute } from "@loopgate/spec";
import { serves } from "@loopgate/spec";
import { Link } from "@tanstack/react-router";
import { Pencil } from "lucide-react";
import type { ReactNode } from "react";
import { useOperation } from "../../../api/queries";
import { formatUsd, humanize } from "../../../lib/format";
import { buttonClass } from "../../../ui/button";
import { Notice } from "../../../ui/notice";
import { Panel } from "../../../ui/page";
import { Loaded } from "../../../ui/states";
import { DialogButton, useWholeList } from "../parts";
import { RoutesDialog } from "./routes-dialog";

const NO_PROVIDER = "First add an OpenAI-compatible or Anthropic connection.";

const roleMeanings: Record<ModelRole, string> = {
  fast: "Quick, cheap work. It stands in for any role that has no model.",
  explore: "Reading and searching widely.",
  coding: "Writing and repairing code.",
  deep: "Planning, and hard problems.",
  review: "Judging quality, and reviewing work.",
};

export function ModelsPage(): ReactNode {
  const providers = useWholeList("list_connections")
    .data?.filter(({ kind }) => serves(kind, "models"))
    .map(({ name }) => name);
  const connect = (
    <Link to="/settings/connections" className={buttonClass({ size: "sm" })}>
      Go to connections
    </Link>
  );
  const row = (role: ModelRole, routes: ModelRoute[], hasFast: boolean): ReactNode => (
    <li
      key={role}
      className="grid grid-cols-[1fr_auto] items-center gap-x-6 gap-y-2 px-4 py-3 md:grid-cols-[1fr_1fr_auto]"
    >
      <div>
        <p className="font-medium">{humanize(role)}</p>
        <p className="text-muted">{roleMeanings[role]}</p>
      </div>
      <div className="grid min-w-0 gap-1.5 max-md:order-last max-md:col-span-2">
        {routes.length === 0 && <p className="text-muted">{hasFast ? "The same as Fast" : "Not set up"}</p>}
        {routes.map(({ connection, model, input_usd_per_mtok, output_usd_per_mtok }, position) => (
          <p key={`${connection}/${model}`} className="wrap-anywhere">
            {position > 0 && <span className="text-muted">then </span>}
            <span className="font-medium">{model}</span> on {connection}
            <span className="block text-muted text-xs">
              {formatUsd(input_usd_per_mtok)} in, {formatUsd(output_usd_per_mtok)} out for a million tokens
            </span>
          </p>
        ))}
      </div>
      <DialogButton iconOnly icon={Pencil} label={`Edit ${humanize(role)}`} blocked={!providers?.length && NO_PROVIDER}>
        {(close) => <RoutesDialog role={role} routes={routes} providers={providers ?? []} onClose={close} />}
      </DialogButton>
    </li>
  );
  return (
    <>
      {providers?.length === 0 && (
        <Notice title="No model can be reached yet" action={connect}>
          {NO_PROVIDER} Loops with no model step need none.
        </Notice>
      )}
      <Panel flush title="Model roles" description="A loop names a role, and you choose the models behind it.">
        <Loaded query={useOperation("list_model_roles", {})}>
          {({ items }) => {
            const routesOf = (role: ModelRole): ModelRoute[] => items.find((item) => item.role === role)?.routes ?? [];
            return (
              <ul aria-label="Model roles" className="divide-y text-sm">
                {(Object.keys(roleMeanings) as ModelRole[]).map((role) =>
                  row(role, routesOf(role), routesOf("fast").length > 0),
                )}
              </ul>
            );
          }}
        </Loaded>
      </Panel>
    </>
  );
}
