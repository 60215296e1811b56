import { specSchema, toProgram } from "@loopgate/spec";
import { expect, test } from "vitest";
import { layOut } from "./layout";

const check = (more) => ({ node: "deterministic_check", check: "is_true", subject: true, ...more });
const end = (more) => ({ node: "complete_escalate", outcome: "complete", ...more });
const draw = (nodes, width = 800) =>
  layOut(toProgram(specSchema.parse({ purpose: "Draw.", trigger: { manual: true }, nodes })).nodes, width);
const arrows = ({ lines }) => lines.map(({ from, to, kind }) => `${from} ${kind} ${to}`.replaceAll("step:", ""));

test("an arrow is drawn only where a case can go", () => {
  const drawing = draw([check({ then: { goto: "n3" } }), end({ when: "{{ true }}" }), end()]);
  expect(arrows(drawing).sort()).toEqual(["n1 jump n3", "n2 down n3", "start down n1"]);
});

test.each([326, 800])("at %i px no two boxes overlap, and a frame holds its steps", (width) => {
  const routes = { on_timeout: { escalate: "Late" }, on_reject: { fail: "No" }, then: { complete: "Yes" } };
  const inner = [{ node: "wait_human", question: "Go?", ...routes }, check({ on_fail: { goto: "n2" } })];
  const { boxes } = draw([{ node: "for_each", items: [1], nodes: inner }, check()], width);
  const meet = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
  const touching = boxes.flatMap((a, at) => boxes.slice(at + 1).flatMap((b) => (meet(a, b) ? `${a.id} ${b.id}` : [])));
  expect(touching).toEqual(["frame:n1 step:n2", "frame:n1 step:n3"]);
  expect(boxes.filter((box) => box.x < 0 || box.x + box.width > width)).toEqual([]);
});
