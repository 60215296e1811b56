import {
  type NotificationChannel,
  type NotificationChannelsView,
  type NotificationChoicesView,
  notificationChannels,
} from "@loopgate/spec";
import type { Db } from "../../platform/db/database";
import { channelsOf, connectionKinds } from "./channels";
import { choicesOf } from "./choices";
import type { News } from "./notice";

export interface Destination {
  channel: NotificationChannel;
  connection: string;
  /** Null where the connection's own address is all that is needed. */
  recipient: string | null;
  /** Null if others read it too. */
  person_id: string | null;
}

interface Reader extends NotificationChoicesView {
  id: string;
  email: string;
  teams: string[];
}

interface Carrier {
  name: string;
  kind: string;
  secrets_set: string[];
}

/** Where one Mind's people are reached. */
export class AddressBook {
  private constructor(
    private readonly channels: NotificationChannelsView,
    private readonly carriers: Carrier[],
    private readonly readers: Reader[],
  ) {}

  static async load(db: Db, mind_id: string): Promise<AddressBook> {
    const carriers = await db.connection.findMany({
      where: { mind_id },
      select: { name: true, kind: true, secrets_set: true },
    });
    const people = await db.person.findMany({
      where: { mind_id, removed_at: null },
      select: { id: true, email: true, teams: true },
    });
    const rows = await db.notificationChoices.findMany({ where: { person_id: { in: people.map(({ id }) => id) } } });
    const choices = new Map(rows.map((row) => [row.person_id, row]));
    const readers = people.map((person) => ({ ...person, ...choicesOf(choices.get(person.id)) }));
    return new AddressBook(await channelsOf(db, mind_id), carriers, readers);
  }

  /** Each destination of the news once, with the emails of the people who are reached there. */
  route(news: News): { destination: Destination; to: string[] }[] {
    const routes = new Map<string, { destination: Destination; to: string[] }>();
    const add = (destination: Destination | undefined, reader: Reader | undefined): void => {
      // A shadow case troubles nobody but its owner, and a Slack channel has other readers.
      if (!destination || (news.shadow && destination.channel === "slack" && !destination.person_id)) return;
      const key = `${destination.connection} ${destination.recipient}`;
      const route = routes.get(key) ?? { destination, to: [] };
      if (reader && !route.to.includes(reader.email)) route.to.push(reader.email);
      routes.set(key, route);
    };
    const audience = this.readers.filter((reader) => isConcerned(reader, news));
    for (const reader of audience) {
      const channels = news.topic === "key" ? notificationChannels : reader.topics[news.topic];
      for (const channel of channels) add(this.over(this.channels[channel], reader), reader);
    }
    if (news.alsoOver) {
      const shared = this.over(news.alsoOver, undefined);
      add(shared, undefined);
      for (const reader of audience) add(shared ?? this.over(news.alsoOver, reader), reader);
    }
    return [...routes.values()];
  }

  reach(personId: string, channel: NotificationChannel): Destination | undefined {
    const reader = this.readers.find(({ id }) => id === personId);
    return this.over(this.channels[channel], reader);
  }

  /** Where a connection reaches a person, or else its shared destination. Email has none. */
  private over(connection: string | null, reader: Reader | undefined): Destination | undefined {
    const carrier = this.carriers.find(({ name }) => name === connection);
    const channel = notificationChannels.find((candidate) => connectionKinds[candidate] === carrier?.kind);
    if (!carrier || !channel) return undefined;
    const shared = { channel, connection: carrier.name, recipient: null, person_id: null };
    if (channel === "email") return reader && { ...shared, recipient: reader.email, person_id: reader.id };
    if (channel === "webhook" || !carrier.secrets_set.includes("api_key")) return shared;
    if (reader?.slack_member_id) return { ...shared, recipient: reader.slack_member_id, person_id: reader.id };
    const recipient = this.channels.slack_channel;
    // With no channel to post in, a person is simply not reached; an escalation fails where an admin sees why.
    return recipient || !reader ? { ...shared, recipient } : undefined;
  }
}

function isConcerned({ id, email, teams }: Reader, { audience, ownerId, except }: News): boolean {
  if (except.includes(id) || except.includes(email)) return false;
  return audience.some(
    (name) => (name === "owner" && id === ownerId) || name === email || teams.some((team) => name === `team:${team}`),
  );
}
