import { type OidcError, Refusal, sessionRoutes, shorten } from "@loopgate/spec";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { cookieFor } from "../../platform/access/cookies";
import { checkInput } from "../../platform/operations/input";
import type { Deps } from "./deps";
import { localPath } from "./local-path";
import { bindAccount, candidatesFor } from "./oidc-accounts";
import { type Checks, OidcClient } from "./oidc-client";
import { signIn } from "./sign-in";

const TRIP_MS = 600_000;

/** Kept in a sealed cookie while the browser is at the provider, so that any process can take it back. */
interface Trip extends Checks {
  next: string;
  mindId: string | undefined;
  /** Another site's link cannot choose a Mind that the person has never entered. */
  isFromElsewhere: boolean;
}

/** Kept in the same cookie while someone chooses among their Minds. */
interface Choice {
  minds: { mind_id: string; name: string; is_new: boolean }[];
}

// So many fit a cookie. Those that were entered before come first, and `mind_id` reaches any other.
const MOST_CHOICES = 12;

export function registerOidc(app: FastifyInstance, deps: Deps): void {
  const { settings, log } = deps;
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
    const isFromElsewhere = !["same-origin", "none"].includes(String(request.headers["sec-fetch-site"] ?? "none"));
    keep(deps, reply, { ...begun.checks, next, mindId: input.mind_id, isFromElsewhere });
    return reply.redirect(begun.url);
  });

  app.get(oidcCallback.path, { exposeHeadRoute: false }, async (request, reply) => {
    const provider = requireClient();
    const trip = kept<Trip>(deps, request);
    reply.clearCookie(cookie.name, cookie.options);
    if (!trip?.verifier) return backToSignIn(reply, "oidc_failed", "/");
    const identity = await provider.finish(new URL(request.url, settings.publicUrl).search, trip).catch(noteFailure);
    if (!identity) return backToSignIn(reply, "oidc_failed", trip.next);
    const found = await candidatesFor(deps, identity);
    if (typeof found === "string") return backToSignIn(reply, found, trip.next);
    const named = found.find(({ account }) => account.mind_id === trip.mindId);
    if (trip.mindId && !named) return backToSignIn(reply, "unknown_person", trip.next);
    const chosen = found.length === 1 ? found[0] : named?.isNew && trip.isFromElsewhere ? undefined : named;
    if (!chosen) {
      const minds = found
        .slice(0, MOST_CHOICES)
        .map(({ account: { mind }, isNew }) => ({ mind_id: mind.id, name: shorten(mind.name, 30), is_new: isNew }));
      keep(deps, reply, { minds });
      return reply.redirect(`/sign-in?${new URLSearchParams({ next: trip.next })}`);
    }
    await bindAccount(deps, chosen.account, identity);
    await signIn(deps, reply, "oidc", [chosen.account]);
    return reply.redirect(trip.next);
  });
}

function backToSignIn(reply: FastifyReply, error: OidcError, next: string): FastifyReply {
  return reply.redirect(`/sign-in?${new URLSearchParams({ error, next })}`);
}

export function mindsToChoose(deps: Deps, request: FastifyRequest): Choice["minds"] {
  return kept<Choice>(deps, request)?.minds ?? [];
}

function keep({ settings, secrets, clock }: Deps, reply: FastifyReply, value: Trip | Choice): void {
  const { name, options } = cookieFor(settings, "oidc");
  const sealed = secrets.seal(JSON.stringify({ ...value, expiresAt: clock.now() + TRIP_MS }));
  reply.setCookie(name, sealed, { ...options, maxAge: TRIP_MS / 1000 });
}

function kept<Value>({ settings, secrets, clock }: Deps, request: FastifyRequest): Value | undefined {
  const value = JSON.parse(secrets.tryOpen(request.cookies[cookieFor(settings, "oidc").name] ?? "") ?? "null");
  return value?.expiresAt > clock.now() ? value : undefined;
}
