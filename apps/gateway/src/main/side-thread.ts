import { workerData } from "node:worker_threads";
import type { CallResult } from "@loopgate/engine";
import { parseJson } from "@loopgate/spec";
import { deliveryTask, receive } from "../features/webhooks/receive";
import { createLog } from "../platform/log";
import { answerBytes, readAnswer } from "../platform/operations/written-json";
import { JobRunner, jobTask } from "../platform/queue/job-runner";
import { onSideThread, serveTasks, sideThreadClock, taskEntry } from "../platform/threads/serve";
import { callResultTask, finishCall } from "../runtime/calls/attempts";
import { caseViewTask, readCaseView } from "../runtime/cases/read";
import { present, presentTask } from "../transport/mcp/view";
import { operationRunner, operationTask, runOperationTask } from "../transport/operations/perform";
import { features, work } from "./features";
import { closeServices, openServices } from "./services";
import type { Settings } from "./settings";

// The program of a side thread: the gateway's own parts, with no server, queue or duties around them.

const SIDE_POOL_SIZE = 3;

const settings: Settings = { ...workerData, poolSize: SIDE_POOL_SIZE };
const services = await openServices(settings, sideThreadClock, createLog(settings), () => onSideThread);
const { background, calls, metrics } = services;
const runOperation = operationRunner(services, features);
const runners = new Map(work.jobs.map((kind) => [kind.name, new JobRunner(kind, services)]));

function drain(): void {
  background.beginDraining();
  calls.places.close();
}

serveTasks({
  metrics,
  drain,
  tasks: [
    taskEntry(operationTask, (call, isAbandoned) => runOperationTask(runOperation, { ...call, isAbandoned })),
    taskEntry(jobTask, async ({ name, item }) => runners.get(name)?.runOne(item)),
    taskEntry(callResultTask, ({ attempt, text }) => finishCall(services, attempt, parseJson<CallResult>(text))),
    taskEntry(caseViewTask, async ({ caseId, principal }) =>
      answerBytes(await readCaseView({ ...services, principal }, caseId)),
    ),
    taskEntry(deliveryTask, ({ lineageId, posted }) =>
      receive(services, lineageId, { ...posted, bytes: Buffer.from(posted.bytes) }),
    ),
    taskEntry(presentTask, async ({ name, bytes, view }) => present(name, readAnswer(bytes), view)),
  ],
  async stop() {
    drain();
    await background.settled();
    await closeServices(services);
  },
});
