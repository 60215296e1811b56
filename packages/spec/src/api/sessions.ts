import { z } from "zod";
import { defineOperation } from "./define";
import { emailSchema, mindRefSchema } from "./identity";
import { deletedSchema, instantSchema, pageFields, pageOf } from "./shared";

export const passwordLength = { min: 12, max: 1000 } as const;

const sessionSchema = z
  .object({
    session_id: z.string(),
    person_id: z.string(),
    method: z.enum(["link", "password", "oidc"]),
    user_agent: z.string(),
    current: z.boolean().describe("Whether this request came in it."),
    created_at: instantSchema,
    last_used_at: instantSchema,
    expires_at: instantSchema,
  })
  .meta({ title: "Session" });
export type SessionView = z.infer<typeof sessionSchema>;

export const sessionOperations = {
  list_sessions: defineOperation({
    method: "GET",
    path: "/v1/sessions",
    summary: "List where you are signed in to the portal, newest first.",
    grant: "read",
    personOnly: true,
    input: z.strictObject({
      person_id: z.string().optional().describe("For an admin: another person's sessions."),
      ...pageFields,
    }),
    output: pageOf(sessionSchema),
  }),
  revoke_session: defineOperation({
    method: "DELETE",
    path: "/v1/sessions/{session_id}",
    summary: "End a portal session, at once.",
    grant: "read",
    personOnly: true,
    input: z.strictObject({ session_id: z.string() }),
    output: deletedSchema,
  }),
  set_password: defineOperation({
    method: "PUT",
    path: "/v1/password",
    summary: "Set your own password, which ends your other sessions.",
    grant: "read",
    personOnly: true,
    input: z.strictObject({
      password: z
        .string()
        .min(passwordLength.min, `Use at least ${passwordLength.min} characters.`)
        .max(passwordLength.max),
      current_password: z
        .string()
        .max(passwordLength.max)
        .optional()
        .describe("Needed if you have one, except within an hour of signing in by a link."),
    }),
    output: z.object({ changed: z.literal(true) }),
  }),
};

const signedInSchema = z.object({
  mind: mindRefSchema,
  other_minds: z.array(mindRefSchema).describe("Where the same email and password also lead: pass one as mind_id."),
  has_password: z.boolean(),
});
export type SignedIn = z.infer<typeof signedInSchema>;

/** Why `/auth/oidc/callback` sent the browser to `/sign-in?error=…&next=…`. */
export const oidcErrors = ["oidc_failed", "email_unverified", "unknown_person", "another_account"] as const;
export type OidcError = (typeof oidcErrors)[number];

/** The portal's ways in and out. They need no key and are no operations; a success sets the session's cookie. */
export const sessionRoutes = {
  methods: {
    method: "GET",
    path: "/auth/methods",
    input: z.strictObject({}),
    output: z.object({
      password: z.boolean(),
      oidc: z.object({ name: z.string() }).nullable(),
      oidc_minds: z
        .array(mindRefSchema.extend({ is_new: z.boolean() }))
        .describe("After a single sign-on that fits several Minds: those to choose from."),
    }),
  },
  /** Redeems the token of `/sign-in#token=…`, a one-time link or an invitation. */
  link: {
    method: "POST",
    path: "/auth/link",
    input: z.strictObject({ token: z.string().max(200) }),
    output: signedInSchema,
  },
  /** An email in several Minds enters `mind_id`, else the one that it was last in. */
  password: {
    method: "POST",
    path: "/auth/password",
    input: z.strictObject({
      email: emailSchema,
      password: z.string().max(passwordLength.max),
      mind_id: z.string().optional(),
    }),
    output: signedInSchema,
  },
  /** Mails a sign-in link. It answers alike whether or not anyone has the email. */
  forgotPassword: {
    method: "POST",
    path: "/auth/forgot-password",
    input: z.strictObject({ email: emailSchema }),
    output: z.object({ asked: z.literal(true) }),
  },
  signOut: {
    method: "POST",
    path: "/auth/sign-out",
    input: z.strictObject({}),
    output: z.object({ signed_out: z.literal(true) }),
  },
  /** For the browser to navigate to. It comes back, signed in, at `next`, a local path. */
  oidcStart: {
    method: "GET",
    path: "/auth/oidc/start",
    input: z.strictObject({ next: z.string().optional(), mind_id: z.string().max(36).optional() }),
  },
  oidcCallback: { method: "GET", path: "/auth/oidc/callback" },
} as const;
