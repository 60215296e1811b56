import { isOpen, operations } from "@loopgate/spec";
import { expect, test } from "vitest";
import { useGateway } from "../support/gateway";

const gateway = useGateway();

const listed = (operation, field) => operations[operation].output.shape.items.element.shape[field].options;

test("the database allows in each closed column just the values that the API names", async () => {
  const { rows } = await gateway.services().pool.query(
    `SELECT replace(conname, '_known', '') AS name, pg_get_constraintdef(oid) AS text
    FROM pg_constraint WHERE conname LIKE '%\\_known' AND convalidated`,
  );
  const allowed = rows.map(({ name, text }) => [name, Array.from(text.matchAll(/'(\w+)'/g), ([, value]) => value)]);
  const rollouts = listed("list_cases", "rollout");
  expect(Object.fromEntries(allowed)).toMatchObject({
    cards_kind: listed("list_cards", "kind"),
    cards_status: listed("list_cards", "status"),
    cases_rollout: rollouts,
    cases_status: listed("list_cases", "status"),
    firings_result: listed("list_firings", "result"),
    goals_status: listed("list_goals", "status"),
    improvements_kind: listed("list_improvements", "lesson").map((lesson) => lesson.shape.kind.value),
    improvements_status: listed("list_improvements", "status"),
    keys_kind: listed("list_keys", "kind"),
    memories_rollout: rollouts,
    memory_stores_rollout: rollouts,
    model_roles_role: listed("list_model_roles", "role"),
    notifications_channel: listed("list_notifications", "channel"),
    notifications_status: listed("list_notifications", "status"),
    people_role: listed("list_people", "role"),
    regressions_rollout: rollouts,
    regressions_status: listed("list_cases", "status").filter((status) => !isOpen(status)),
    sessions_method: listed("list_sessions", "method"),
    workers_role: operations.get_monitor.output.shape.system.unwrap().shape.workers.element.shape.role.options,
  });
});
