import type { ReplayedCase, ReplayView } from "../../api/revisions";
import { countOf } from "../words";

/** A replay's verdict in its owner's words, with what stands behind it. */
export function describeReplay(
  replay: Pick<ReplayView, "verdict" | "untested" | "regressions" | "history" | "probes">,
): { headline: string; grounds: string[] } {
  const { verdict, untested, regressions, history, probes } = replay;
  const cases = [...new Map([...history, ...regressions].map((each) => [each.case_id, each])).values()];
  const widening = probes.filter(({ widens }) => widens).length;
  const isSure = [...cases, ...probes].some((each) => each.verdict === "different");
  const differs = widening > 0 ? "It would let more through" : `It ${isSure ? "would" : "may"} act differently`;
  const headlines = {
    differs,
    untested: cases.length > 0 ? "Part of it is untested" : "It is untested",
    same: "No difference was found",
  };
  const probed = probes.length > 0 ? [`${countOf(probes.length, "made-up case")} would go another way.`] : [];
  const caveat = verdict === "same" ? ["Read the changes too: a replay shows only what its cases meet."] : [];
  return { headline: headlines[verdict], grounds: [...probed, ...describeCases(cases), ...untested, ...caveat] };
}

function describeCases(cases: ReplayedCase[]): string[] {
  const count = (verdict: ReplayedCase["verdict"]): number => cases.filter((each) => each.verdict === verdict).length;
  const share = (part: number): string => {
    if (part < cases.length) return `${part} of ${countOf(cases.length, "past case")}`;
    return ["The one past case", "Both past cases"][part - 1] ?? `All ${countOf(part, "past case")}`;
  };
  const [same, different, unrecorded] = [count("same"), count("different"), count("unrecorded")];
  return [
    same > 0 && same === cases.length && `${share(same)} would have the same result.`,
    different > 0 && `${share(different)} would have another result.`,
    unrecorded > 0 && `${share(unrecorded)} would need a read or an answer that was never recorded.`,
  ].filter((line) => line !== false);
}
