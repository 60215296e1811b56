import { type Actor, countOf, type JsonObject, type NotificationTopic, shorten } from "@loopgate/spec";
import type { Db } from "../../platform/db/database";
import { excerpt, type News } from "./notice";

export interface EventToNotify {
  mind_id: string;
  type: string;
  actor: Actor | null;
  loop_id: string | null;
  card_id: string | null;
  goal_id: string | null;
  data: JsonObject;
}

/** The loop or goal that an event is about. */
interface Subject {
  name: string;
  ownerId: string;
  about: string;
  status?: string;
}

interface Telling {
  topic: NotificationTopic;
  /** Follows the subject's name. */
  title: string;
  text: string;
  while_loop?: "proposed" | "paused";
}

function tellingOf({ type, actor, data }: EventToNotify, { about }: Subject): Telling | undefined {
  switch (type) {
    case "loop.proposed": {
      const what = data.version === 1 ? "this loop" : `version ${data.version}`;
      const text = `${shorten(actor?.name ?? "Someone")} proposes ${what}. ${excerpt(about)}`;
      return { topic: "proposal", title: "is proposed for your approval", text, while_loop: "proposed" };
    }
    case "loop.paused": {
      const text = `${excerpt(data.detail)} No case starts until you resume it.`;
      return { topic: "pause", title: "was paused by the gateway", text, while_loop: "paused" };
    }
    case "loop.keeps_failing": {
      const text = `It has failed ${countOf(Number(data.failures), "time")} in a row. ${excerpt(data.reason)}`;
      return { topic: "trouble", title: "keeps failing", text };
    }
    case "loop.keeps_skipping": {
      const skipped = `It has skipped ${countOf(Number(data.count), "run")} in a row`;
      const text = `${skipped}, because it has as many cases open as it may. Answer or cancel one of them.`;
      return { topic: "trouble", title: "keeps skipping its runs", text };
    }
    case "goal.woke":
      return { topic: "goal", title: "has woken", text: excerpt(data.next_action) || excerpt(about) };
    case "goal.ended": {
      const done = data.proof ? `is done (${data.proof})` : "is done";
      return { topic: "goal", title: data.status === "done" ? done : "was cancelled", text: excerpt(about) };
    }
    default:
      return undefined;
  }
}

/** What the owners of loops and goals are told. Nobody is told of what they did themselves. */
export async function newsOfEvents(db: Db, events: EventToNotify[]): Promise<News[]> {
  if (events.length === 0) return [];
  const subjects = await subjectsOf(db, events);
  return events.flatMap((event) => {
    const { mind_id, actor, goal_id, loop_id } = event;
    const id = goal_id ?? loop_id ?? "";
    const subject = subjects.get(id);
    const telling = subject && tellingOf(event, subject);
    if (!telling || (telling.while_loop && telling.while_loop !== subject.status)) return [];
    const title = `${shorten(subject.name)} ${telling.title}`;
    const page = goal_id ? { path: `/goals/${id}`, ids: { goal_id } } : { path: `/loops/${id}`, ids: { loop_id: id } };
    return {
      mindId: mind_id,
      topic: telling.topic,
      notice: { item: { title, text: telling.text.trim(), ...page }, while_loop: telling.while_loop },
      title,
      ownerId: subject.ownerId,
      audience: ["owner"],
      except: actor?.kind === "person" && actor.id ? [actor.id] : [],
    };
  });
}

async function subjectsOf(db: Db, events: EventToNotify[]): Promise<Map<string, Subject>> {
  const loops = await db.loop.findMany({
    where: { id: { in: events.flatMap((event) => event.loop_id ?? []) } },
    select: { id: true, name: true, description: true, status: true, lineage: { select: { owner_id: true } } },
  });
  const goals = await db.goal.findMany({
    where: { id: { in: events.flatMap((event) => event.goal_id ?? []) } },
    select: { id: true, slug: true, objective: true, owner_id: true },
  });
  const subjects = new Map<string, Subject>();
  for (const { id, name, description, status, lineage } of loops) {
    subjects.set(id, { name, ownerId: lineage.owner_id, about: description, status });
  }
  for (const { id, slug, objective, owner_id } of goals) {
    subjects.set(id, { name: `The goal ${slug}`, ownerId: owner_id, about: objective });
  }
  return subjects;
}

export function newsOfKey({ mind_id, actor, data }: EventToNotify): News {
  const title = `${shorten(actor?.name ?? "An admin")} made a key in your name`;
  const power =
    data.kind === "personal" ? "Whoever has it can answer your cards as you." : "An agent that has it acts for you.";
  const text = `It is called ${excerpt(data.name)}, and was made by ${excerpt(data.made_by)}. ${power} If you did not ask for it, revoke it.`;
  const item = { title, text, path: "/settings/keys", ids: {} };
  return {
    mindId: mind_id,
    topic: "key",
    notice: { item },
    title,
    ownerId: String(data.person_id),
    audience: ["owner"],
    except: [],
  };
}
