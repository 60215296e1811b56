import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { openApiDocument } from "../../apps/gateway/src/transport/openapi/document";
import { findBreaks } from "../../scripts/openapi/breaks";
import { checkout, temporaryFolder } from "../support/process";

const text = JSON.stringify(openApiDocument());

function changed(change) {
  const document = JSON.parse(text);
  change({ paths: document.paths, ...document.components.schemas });
  return document;
}

const limitOf = (paths) => paths["/v1/loops"].get.parameters.find(({ name }) => name === "limit");

describe("a change to the API", () => {
  test.each([
    ["act: POST /v1/act is gone", ({ paths }) => delete paths["/v1/act"]],
    ["act: it is renamed to do", ({ paths }) => Object.assign(paths["/v1/act"].post, { operationId: "do" })],
    ["loop_compose: it no longer answers 201", ({ paths }) => delete paths["/v1/loops"].post.responses[201]],
    ["act: body.note is now required", ({ ActRequest }) => ActRequest.required.push("note")],
    ["act: body.note is gone", ({ ActRequest }) => delete ActRequest.properties.note],
    ["act: body.action has lost loop_approve", ({ ActRequest }) => ActRequest.properties.action.enum.shift()],
    ["act: body.note no longer takes string", (d) => Object.assign(d.ActRequest.properties.note, { type: "array" })],
    ["list_loops: query.limit has a stricter maximum", ({ paths }) => limitOf(paths).schema.maximum--],
    ["list_loops: query.limit has another default", ({ paths }) => limitOf(paths).schema.default--],
    ["list_loops: query.limit is now required", ({ paths }) => Object.assign(limitOf(paths), { required: true })],
    ["list_loops: answer.items[].name is gone", ({ Loop }) => delete Loop.properties.name],
    ["get_loop: answer.loop_id may now be missing", ({ Loop }) => Loop.required.shift()],
    [
      "get_loop: answer.name may now be null",
      (d) => Object.assign(d.Loop.properties.name, { type: ["string", "null"] }),
    ],
    ["orient: answer.code is gone", ({ Problem }) => delete Problem.properties.code],
    ["loop_compose: body.spec.nodes[].until is gone", ({ SpecWaitNode }) => delete SpecWaitNode.properties.until],
    ["loop_compose: body.spec.nodes[].node has lost deterministic_check", ({ SpecNode }) => SpecNode.oneOf.shift()],
  ])("breaks clients when %s", (expected, change) => {
    expect(findBreaks(JSON.parse(text), changed(change))).toContain(expected);
  });

  test.each([
    ["nothing", () => {}],
    ["a route", ({ paths }) => Object.assign(paths, { "/v2/act": paths["/v1/act"] })],
    ["an optional input", ({ Spec }) => Object.assign(Spec.properties, { tags: { type: "array" } })],
    ["a value", (d) => [d.ActRequest.properties.action, d.Loop.properties.status].map((s) => s.enum.unshift("new"))],
    ["a kind of node", ({ SpecNode }) => SpecNode.oneOf.unshift({ type: "object", required: ["new"] })],
    ["a field of an answer", ({ Loop }) => Loop.required.push("tags")],
    ["room", ({ paths }) => limitOf(paths).schema.maximum++],
  ])("breaks none when it adds %s", (_what, change) => {
    expect(findBreaks(JSON.parse(text), changed(change))).toEqual([]);
  });
});

test("the check fails on a stale document, and on a break that regenerating leaves in place", () => {
  const cwd = temporaryFolder();
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const released = path.join(cwd, "scripts/openapi/released.json");
  mkdirSync(path.dirname(released), { recursive: true });
  const script = ["--tsconfig", path.join(checkout, "tsconfig.json"), path.join(checkout, "scripts/openapi.ts")];
  const run = (...flags) =>
    spawnSync(path.join(checkout, "node_modules/.bin/tsx"), [...script, ...flags], { cwd, encoding: "utf8" });
  const failure = (message) => ({ status: 1, stderr: expect.stringContaining(message) });

  writeFileSync(released, text);
  expect(run("--check")).toMatchObject(failure("openapi.json is stale"));

  const richer = JSON.stringify(changed(({ Loop }) => Object.assign(Loop.properties, { colour: { type: "string" } })));
  writeFileSync(released, richer);
  expect(run("--release")).toMatchObject(failure("get_loop: answer.colour is gone"));
  expect(readFileSync(released, "utf8")).toBe(richer);
  expect(run("--check")).toMatchObject(failure("get_loop: answer.colour is gone"));

  writeFileSync(released, text);
  expect(run("--check")).toMatchObject({ status: 0, stderr: "" });
});
