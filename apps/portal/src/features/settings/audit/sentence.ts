import type { EventView } from "@loopgate/spec";
import { humanize } from "../../../lib/format";
import { toText } from "../../../lib/values";

/** What the actor did. `{name}` stands for that field of the event's data. */
const deeds = new Map(
  Object.entries({
    "loop.proposed": "proposed version {version} of the loop {name}",
    "loop.demoted": "put the loop {name} back in shadow",
    "loop.backoff_ended": "ended the backoff of the loop {name}",
    "loop.skipped": "skipped a scheduled run",
    "loop.keeps_failing": "noticed that a loop keeps failing",
    "loop.keeps_skipping": "noticed that a loop keeps skipping its runs",
    "loop.delivery_queued": "queued a webhook delivery",
    "loop.delivery_id_failed": "could not read the id of a webhook delivery",
    "case.delivery_taken": "gave a webhook delivery to the case that waited for it",
    "case.ended": "ended a case as {status}",
    "case.scored": "scored a case's quality",
    "case.unscored": "could not score a case's quality",
    "case.late_result": "got a call's result after its case had ended",
    "card.answered": "answered a card: {decision}",
    "card.expired": "closed a card that nobody answered in time",
    "card.withdrawn": "withdrew a card",
    "mandate.set": "set the mandate of the loop {name}",
    "mandate.removed": "removed the mandate of the loop {name}",
    "mandate.suggested": "suggested a mandate for the loop {name}",
    "card.readdressed": "passed a card on, since its people changed",
    "connection.disconnected": "stopped the calls over {name} until it is connected",
    "halt.created": "halted {halted}",
    "halt.lifted": "lifted the halt of {halted}",
    "regression.pinned": "pinned a case",
    "regression.deleted": "unpinned a case",
    "regression.waived": "accepted that the loop {name} differs on pinned cases",
    "goal.advanced": "moved the goal {slug} to {to}",
    "goal.recorded": "added to the record of the goal {slug}: {kind}",
    "goal.checkpointed": "saved its place in the goal {slug}",
    "goal.decided": "decided on the goal {slug}: {decision}",
    "goal.ended": "ended the goal {slug} as {status}",
    "goal.task_completed": "completed task {tasks_completed} of {total_tasks} of the goal {slug}",
    "goal.item_claimed": "took up {item} from the backlog {slug}",
    "goal.item_ended": "ended {item} of the backlog {slug}",
    "person.added": "added {email} with the role {role}",
    "person.updated": "changed the details of {name}",
    "person.invited": "made a sign-in link for {email}",
    "person.removed": "removed {email}",
    "person.password_set": "set their password",
    "session.started": "signed in",
    "session.ended": "signed out",
    "session.revoked": "ended a session in another browser",
    "key.created": "made the {kind} key {name}",
    "mind.created": "made the Mind {name}",
    "mind.removed": "shut the Mind {name}",
  }),
);

/** An event as the rest of a sentence that begins with its actor. It copes with types that it has never met. */
export function deedOf({ type, data }: Pick<EventView, "type" | "data">): string {
  const halted = data.scope === "mind" ? "everything" : `the ${data.scope} ${data.name}`;
  const textOf = (field: string): string => (field === "halted" ? halted : toText("string", data[field] ?? undefined));
  const known = deeds.get(type);
  if (known) return known.replace(/\{(\w+)\}/g, (_, field: string) => textOf(field)).trim();
  const [subject = "", verb = ""] = type.split(".").map((part) => humanize(part).toLowerCase());
  const name = ["name", "slug", "action_id", "role"].map(textOf).find(Boolean);
  return name ? `${verb} the ${subject} ${name}` : `${verb} ${/^[aeiou]/.test(subject) ? "an" : "a"} ${subject}`;
}
