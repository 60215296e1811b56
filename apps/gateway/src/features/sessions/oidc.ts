import { emailSchema, type OidcError, Refusal, sessionRoutes } from "@loopgate/spec";
import type { FastifyInstance, FastifyReply } from "fastify";
import { cookieFor } from "../../platform/access/cookies";
import { checkInput } from "../../platform/operations/input";
import type { Deps } from "./deps";
import { localPath } from "./local-path";
import { type Checks, OidcClient } from "./oidc-client";
import { type Account, signIn } from "./sign-in";

const TRIP_MS = 600_000;

/** Kept in a sealed cookie while the browser is at the provider, so that any process can take it back. */
interface Trip extends Checks {
  next: string;
  mindId: string | undefined;
  expiresAt: number;
}

export function registerOidc(app: FastifyInstance, deps: Deps): void {
  const { settings, secrets, clock, log } = deps;
  const { oidcStart, oidcCallback } = sessionRoutes;
  const cookie = cookieFor(settings, "oidc");
  const client = settings.oidc && new OidcClient(settings.oidc, settings.publicUrl);
  const requireClient = (): OidcClient => {
    if (client) return client;
    throw new Refusal("not_found", "Single sign-on is not set up. Ask the operator to set LOOPGATE_OIDC_ISSUER.");
  };
  const noteFailure = (error: Error): null => {
    const answer = "error" in error ? error.error : undefined;
    log.warn({ reason: error.message, answer }, "single sign-on failed");
    return null;
  };

  app.get(oidcStart.path, async (request, reply) => {
    const input = checkInput(oidcStart.input, request.query);
    const next = localPath(input.next);
    const begun = await requireClient().begin().catch(noteFailure);
    if (!begun) return backToSignIn(reply, "oidc_failed", next);
    const trip: Trip = { ...begun.checks, next, mindId: input.mind_id, expiresAt: clock.now() + TRIP_MS };
    reply.setCookie(cookie.name, secrets.seal(JSON.stringify(trip)), { ...cookie.options, maxAge: TRIP_MS / 1000 });
    return reply.redirect(begun.url);
  });

  app.get(oidcCallback.path, { exposeHeadRoute: false }, async (request, reply) => {
    const provider = requireClient();
    const trip = openTrip(deps, request.cookies[cookie.name] ?? "");
    reply.clearCookie(cookie.name, cookie.options);
    if (!trip || trip.expiresAt <= clock.now()) return backToSignIn(reply, "oidc_failed", trip?.next ?? "/");
    const email = await provider.finish(new URL(request.url, settings.publicUrl).search, trip).catch(noteFailure);
    if (!email) return backToSignIn(reply, email === null ? "oidc_failed" : "email_unverified", trip.next);
    const account = await findAccount(deps, email, trip.mindId);
    if (!account) return backToSignIn(reply, "unknown_person", trip.next);
    await signIn(deps, reply, "oidc", [account]);
    return reply.redirect(trip.next);
  });
}

function backToSignIn(reply: FastifyReply, error: OidcError, next: string): FastifyReply {
  return reply.redirect(`/sign-in?${new URLSearchParams({ error, next })}`);
}

function openTrip({ secrets }: Deps, sealed: string): Trip | undefined {
  try {
    const trip = JSON.parse(secrets.open(sealed)) as Trip;
    return trip.verifier ? trip : undefined;
  } catch {
    return undefined;
  }
}

/** The oldest account by default: any admin can add any email, and must not draw its owner into their Mind that way. */
async function findAccount({ db }: Deps, claimed: string, mindId: string | undefined): Promise<Account | undefined> {
  // Lower-casing turns some letters outside ASCII into ASCII ones, which would be somebody else's address.
  const email = /^[ -~]+$/.test(claimed) ? emailSchema.safeParse(claimed).data : undefined;
  if (!email) return undefined;
  const accounts = await db.person.findMany({
    where: { email, removed_at: null },
    include: { mind: true },
    orderBy: { id: "asc" },
  });
  return accounts.find((account) => !mindId || account.mind_id === mindId);
}
