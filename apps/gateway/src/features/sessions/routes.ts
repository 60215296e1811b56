import { Refusal, sessionRoutes } from "@loopgate/spec";
import type { FastifyInstance } from "fastify";
import { requireSameOrigin } from "../../platform/access/origin";
import { checkInput } from "../../platform/operations/input";
import { acceptJsonBodies } from "../../platform/operations/json-body";
import { hashToken } from "../../platform/tokens";
import type { Deps } from "./deps";
import { mindsToChoose, registerOidc } from "./oidc";
import { accountsByPassword, mailResetLinks } from "./passwords";
import { type Account, signIn, signOut } from "./sign-in";

export function registerSessionRoutes(app: FastifyInstance, deps: Deps): void {
  const { settings } = deps;
  const routes = sessionRoutes;
  acceptJsonBodies(app);
  app.addHook("onRequest", async (request, reply) => {
    reply.header("cache-control", "no-store");
    requireSameOrigin(settings, request);
  });

  app.get(routes.methods.path, async (request) => ({
    password: true,
    oidc: settings.oidc ? { name: settings.oidc.name } : null,
    oidc_minds: mindsToChoose(deps, request),
  }));
  app.post(routes.link.path, async (request, reply) => {
    const { token } = checkInput(routes.link.input, request.body ?? {});
    return signIn(deps, reply, "link", [await redeemLink(deps, token)]);
  });
  app.post(routes.password.path, async (request, reply) => {
    const input = checkInput(routes.password.input, request.body ?? {});
    return signIn(deps, reply, "password", await accountsByPassword(deps, input, request.ip));
  });
  app.post(routes.forgotPassword.path, async (request) => {
    const { email } = checkInput(routes.forgotPassword.input, request.body ?? {});
    // Not awaited, so that the time taken does not tell whether anyone has the email.
    deps.background.run(mailResetLinks(deps, email, request.ip));
    return { asked: true };
  });
  app.post(routes.signOut.path, async (_request, reply) => {
    await signOut(deps, reply);
    return { signed_out: true };
  });
  registerOidc(app, deps);
}

async function redeemLink({ db, clock }: Deps, token: string): Promise<Account> {
  const where = { hash: hashToken(token), expires_at: { gt: new Date(clock.now()) } };
  const link = await db.signInLink.findFirst({ where, include: { person: { include: { mind: true } } } });
  // Of two who present it together, only one deletes it.
  if (link && !link.person.removed_at && (await db.signInLink.deleteMany({ where })).count === 1) return link.person;
  throw new Refusal("unauthenticated", "This link has been used or has expired. Ask an admin for a new one.");
}
