import type { StepView } from "@loopgate/spec";
import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { countOf, humanize } from "../../lib/format";
import { hasContent } from "../../lib/values";
import { buttonClass } from "../../ui/button";
import { JsonView } from "../../ui/json-view";
import { Notice } from "../../ui/notice";
import { LocalTime } from "../../ui/time";
import { Verdict } from "../mandates/verdict";

export function StepDetails({ step }: { step: StepView }): ReactNode {
  const { args, output, error, card_id, tokens, status } = step;
  const isHeld = status === "held";
  return (
    <div className="grid grid-cols-1 gap-2 pt-1 pb-3 pl-10">
      {error && (
        <Notice tone="danger" title={humanize(error.code)}>
          <p className="their-text">{error.message}</p>
        </Notice>
      )}
      {error?.code !== "outside_mandate" && <Verdict of={step.mandate} would={isHeld} />}
      {hasContent(args) && (
        <JsonView label={isHeld && step.action ? "Would have sent" : "What it was given"} value={args} />
      )}
      {hasContent(output) && <JsonView label={isHeld ? "Stand-in output" : "Output"} value={output} />}
      <p className="text-muted text-xs">
        Began <LocalTime at={step.started_at} />
        {step.attempts > 0 && ` · ${countOf(step.attempts, "attempt")}`}
        {tokens && ` · ${countOf(tokens.input, "token")} in, ${tokens.output.toLocaleString("en-US")} out`}
      </p>
      {card_id && (
        <Link to="/cards/$card_id" params={{ card_id }} className={`${buttonClass({ size: "sm" })} w-fit`}>
          Open the card
        </Link>
      )}
    </div>
  );
}
