import type { LoopView } from "@loopgate/spec";
import { useNavigate } from "@tanstack/react-router";
import { Bot, ChevronDown, History, PenLine, ShieldCheck } from "lucide-react";
import type { ReactNode } from "react";
import { buttonClass } from "../../../ui/button";
import { Menu, MenuChoices } from "../../../ui/menu";
import type { Origin } from "../search";

export function OriginMenu({
  loop,
  origin,
  offered,
}: {
  loop: LoopView;
  origin: Origin;
  offered: Origin[];
}): ReactNode {
  const navigate = useNavigate({ from: "/loops/$loop_id/mandate" });
  if (offered.length === 1) return null;
  const looks = {
    current: { label: "The mandate in force", icon: ShieldCheck },
    suggestion: { label: `${loop.proposer.name}'s suggestion`, icon: Bot },
    draft: { label: "Its calls so far", icon: History },
    outline: { label: "An outline to fill in", icon: PenLine },
  };
  const trigger = (
    <button type="button" className={`${buttonClass({ size: "sm" })} max-w-full`}>
      <span className="font-normal text-muted">Start from</span>
      <span className="truncate">{looks[origin].label}</span>
      <ChevronDown className="text-muted" />
    </button>
  );
  return (
    <div>
      <Menu trigger={trigger} align="start">
        <MenuChoices
          label="Start from"
          value={origin}
          choices={offered.map((value) => ({ value, ...looks[value] }))}
          onChange={(from) => navigate({ search: { from }, replace: true })}
        />
      </Menu>
    </div>
  );
}
