import { setTimeout as pause } from "node:timers/promises";
import type { Background } from "../../platform/background";
import type { OAuthGrant as GrantRow } from "../../platform/db/generated/client";
import { newId } from "../../platform/db/ids";
import { LEASE_MS, type LeasedTable, type Leases } from "../../platform/db/leases";
import { isOutage } from "../../platform/db/outage";
import type { Secrets } from "../../platform/secrets";
import type { Site } from "../../platform/site";
import { type CatalogChangeDeps, changeCatalogAs } from "../actions/change-catalog";
import type { Token, TokenRequest, TokenSource } from "../connections/bearer";
import type { OAuthSettings, OpenConnection } from "../connections/connection";
import { type CallFailure, fail, unanswered } from "../connections/failure";
import { type Grant, maskOfGrant, openGrant } from "./grant";
import { obtainTokens } from "./obtain";
import { Provider, type ProviderDeps, ProviderRefusal } from "./provider";
import { askToConnect, setGrant } from "./standing";

const LOOK_AGAIN_MS = 100;
const NOT_CONNECTED = "No admin has connected it to its OAuth provider yet.";

const leasedGrants: LeasedTable = {
  table: "oauth_grants",
  until: "lease_until",
  holder: ["id", "holder"],
  ms: LEASE_MS,
};

interface Deps extends ProviderDeps, CatalogChangeDeps {
  secrets: Secrets;
  leases: Leases;
  background: Background;
  settings: Site;
}

interface Held extends Token {
  renewAt: number;
}

/** Gives this process's calls their OAuth tokens. A grant is renewed by one call at a time, across all processes. */
export class Tokens implements TokenSource {
  // An OpenConnection stands for one version of its row, so a change of the connection leaves nothing behind here.
  private readonly held = new WeakMap<OpenConnection, Held>();
  private readonly fetching = new WeakMap<OpenConnection, Promise<unknown>>();

  constructor(private readonly deps: () => Deps) {}

  async token(request: TokenRequest): Promise<Token> {
    const { connection, refused } = request;
    const { clock, background } = this.deps();
    const known = this.held.get(connection);
    if (known && known.renewAt > clock.now() && known.serial !== refused?.serial) return known;
    // What is already being fetched may be the very token that was refused.
    for (;;) {
      const fetching = this.fetching.get(connection) ?? this.begin(request, background);
      await fetching;
      const fetched = this.held.get(connection) as Held;
      if (fetched.serial !== refused?.serial) return fetched;
    }
  }

  /** It outlasts a call that gives up, and a stop waits for it: a refresh token that is used and not replaced is lost. */
  private begin(request: TokenRequest, background: Background): Promise<unknown> {
    const { connection } = request;
    const fetching = fetchToken(this.deps(), request)
      .then((held) => this.held.set(connection, held))
      .catch((error: unknown) => Promise.reject(isOutage(error) ? databaseAway() : error))
      .finally(() => this.fetching.delete(connection));
    this.fetching.set(connection, fetching);
    background.run(fetching.catch(() => undefined));
    return fetching;
  }
}

async function fetchToken(deps: Deps, request: TokenRequest): Promise<Held> {
  const { db, clock, secrets, leases, background } = deps;
  const { name, credentials, grantId: id } = request.connection;
  const settings = credentials.oauth as OAuthSettings;
  if (id === null) throw request.canWait ? await disconnect(deps, request, NOT_CONNECTED) : notConnected(name);
  let renewedHere = false;
  for (;;) {
    const row = await db.oAuthGrant.findUnique({ where: { id } });
    if (!row) throw startOver(name);
    const grant = openGrant(secrets, name, row.secrets);
    const { accessToken: value, renewAt = Number.POSITIVE_INFINITY } = grant;
    const { serial } = row;
    if (value && (renewedHere || (renewAt > clock.now() && serial !== request.refused?.serial))) {
      return { value, serial, renewAt, mask: maskOfGrant(settings, grant) };
    }
    const [holder, now] = [newId(), clock.now()];
    const { count } = await db.oAuthGrant.updateMany({
      where: { id, serial, OR: [{ lease_until: null }, { lease_until: { lte: new Date(now) } }] },
      data: { holder, lease_until: new Date(now + LEASE_MS) },
    });
    renewedHere = count > 0;
    if (renewedHere)
      await leases.holdDuring(leasedGrants, { id, holder }, () => renew(deps, request, { id, holder }, grant));
    else if (background.draining.aborted)
      throw unanswered(false, "oauth_failed", "Nothing was sent: the gateway is stopping.");
    else await pause(LOOK_AGAIN_MS);
  }
}

async function renew(
  deps: Deps,
  request: TokenRequest,
  lease: Pick<GrantRow, "id" | "holder">,
  grant: Grant,
): Promise<void> {
  const { mindId, connection, canWait } = request;
  const provider = new Provider(deps, mindId, connection, "renew");
  let renewed: Grant | undefined;
  try {
    renewed = await obtainTokens(provider, connection.credentials.oauth as OAuthSettings, grant, deps.settings);
  } catch (error) {
    if (!(error instanceof ProviderRefusal)) throw provider.failure(error);
    // An admin who is trying new settings needs the reason, and no card.
    if (!canWait && !grant.accessToken)
      throw fail("oauth_refused", `"${connection.name}" got no OAuth token. ${error.message}`);
    throw await disconnect(deps, request, error.message);
  } finally {
    await release(deps, lease, renewed);
  }
}

/** Tokens that are at hand outlast an outage, since the provider may already have voided the stored ones. */
async function release(deps: Deps, where: Pick<GrantRow, "id" | "holder">, renewed?: Grant): Promise<void> {
  const tokens = renewed && { secrets: deps.secrets.seal(JSON.stringify(renewed)), serial: { increment: 1 } };
  for (;;) {
    try {
      await deps.db.oAuthGrant.updateMany({ where, data: { ...tokens, holder: null, lease_until: null } });
      return;
    } catch (error) {
      if (!renewed || !isOutage(error) || deps.background.draining.aborted) throw error;
      await pause(LOOK_AGAIN_MS);
    }
  }
}

async function disconnect(deps: Deps, { mindId, connection }: TokenRequest, why: string): Promise<CallFailure> {
  const { name, grantId: grant_id, updatedAt: updated_at } = connection;
  await changeCatalogAs(deps, { mindId }, async (db, changed) => {
    // An admin may have mended it meanwhile.
    const row = await db.connection.findFirst({ where: { mind_id: mindId, name, grant_id, updated_at } });
    if (!row) return;
    const changing = { db, changed, clock: deps.clock };
    if (grant_id) await setGrant(changing, row, null);
    await askToConnect(changing, row, why);
  });
  return unanswered(false, "halted", `Nothing was sent: "${name}" waits for an admin to connect it. ${why}`);
}

/** Ends the attempt as a halt does: it is not counted, and the call goes to the gate again with the newest catalog. */
function startOver(name: string): CallFailure {
  return unanswered(false, "halted", `Nothing was sent: the connection "${name}" has just changed. Try again.`);
}

function notConnected(name: string): CallFailure {
  return fail(
    "not_connected",
    `"${name}" is not connected yet. An admin presses Connect on it, in the portal's settings.`,
  );
}

function databaseAway(): CallFailure {
  return unanswered(false, "oauth_failed", "Nothing was sent: the database, which holds the OAuth token, is away.");
}
