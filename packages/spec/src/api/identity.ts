import { z } from "zod";
import { defineOperation } from "./define";
import {
  deletedSchema,
  type Grant,
  grantSchema,
  grants,
  instantSchema,
  keyUsedSchema,
  pageFields,
  pageOf,
} from "./shared";

export const roleSchema = z.enum(["viewer", "member", "admin"]);
export type Role = z.infer<typeof roleSchema>;

export const roleGrants: Record<Role, readonly Grant[]> = {
  viewer: ["read"],
  member: ["read", "operate_loops", "manage_loops", "run_goals"],
  admin: grants,
};

/** What an agent's key may hold. The other grants are for people only. */
export const agentGrants: readonly Grant[] = ["read", "operate_loops", "donate_actions", "run_goals"];

// The pattern of a browser's email field, which unlike zod's default accepts a host such as localhost.
export const emailSchema = z
  .string()
  .trim()
  .toLowerCase()
  .max(254)
  .regex(z.regexes.html5Email, "Give an email address, such as owner@example.com.");

const nameSchema = z.string().trim().min(1, "Give a name.").max(200);
const teamsSchema = z.array(nameSchema).max(100).describe("A card's audience names one as team:<name>.");
const keyKindSchema = z.enum(["agent", "personal"]);

export const personSchema = z
  .object({
    person_id: z.string(),
    email: z.string(),
    name: z.string(),
    role: roleSchema,
    teams: z.array(z.string()),
    first_admin: z.boolean().describe("Whether this is the gateway's first admin, who manages its Minds."),
    has_password: z.boolean(),
    created_at: instantSchema,
    signed_in_at: instantSchema.nullable().describe("When they last signed in to the portal."),
  })
  .meta({ title: "Person" });
export type PersonView = z.infer<typeof personSchema>;

const invitationFields = {
  invite_url: z.string().describe("Signs the person in, once. It is not shown again."),
  invite_expires_at: instantSchema,
};

const mailField = {
  invite_mail: z
    .enum(["sent", "sending", "failed", "not_set_up"])
    .describe("Whether the link was also mailed to them."),
};

export const keySchema = z
  .object({
    key_id: z.string(),
    name: z.string(),
    kind: keyKindSchema,
    prefix: z.string().describe("The key's first characters, to tell it by."),
    grants: z.array(grantSchema).describe("What it allows now, given its person's role."),
    person_id: z.string(),
    person_name: z.string(),
    made_by: keyUsedSchema.shape.made_by,
    assistant: z
      .object({ client_id: z.string(), returns_to: z.string() })
      .nullable()
      .describe("The OAuth client that its person consented to. Such a key has no secret, and works only on /mcp."),
    created_at: instantSchema,
    last_used_at: instantSchema.nullable().describe("To within a minute."),
  })
  .meta({ title: "Key" });
export type KeyView = z.infer<typeof keySchema>;

export const mindRefSchema = z.object({ mind_id: z.string(), name: z.string() });
const mindSchema = mindRefSchema.extend({ created_at: instantSchema }).meta({ title: "Mind" });
export type MindView = z.infer<typeof mindSchema>;

export const identityOperations = {
  orient: defineOperation({
    method: "GET",
    path: "/v1/orient",
    summary: "Start here: who you are, which Mind you are in, what you may do, and the limits.",
    grant: "read",
    input: z.strictObject({}),
    output: z.object({
      principal: z.object({ kind: z.enum(["person", "agent"]), name: z.string(), grants: z.array(grantSchema) }),
      person: personSchema.describe("The caller, or the person whom the agent acts for."),
      mind: mindRefSchema,
      lifecycle_actions: z.array(z.string()).describe("The actions of `act` that the caller may use."),
      limits: z.record(z.string(), z.number()),
      portal_url: z.string(),
    }),
  }),
  add_person: defineOperation({
    method: "POST",
    path: "/v1/people",
    summary: "Add a person to the Mind, and get the link that invites them.",
    grant: "admin",
    status: 201,
    input: z.strictObject({
      email: emailSchema,
      name: nameSchema.optional().describe("The part of the email before the @, if left out."),
      role: roleSchema.default("member"),
      teams: teamsSchema.default([]),
    }),
    output: personSchema.extend({ ...invitationFields, ...mailField }),
  }),
  list_people: defineOperation({
    method: "GET",
    path: "/v1/people",
    summary: "List the Mind's people, newest first.",
    grant: "read",
    personOnly: true,
    input: z.strictObject(pageFields),
    output: pageOf(personSchema),
  }),
  update_person: defineOperation({
    method: "PUT",
    path: "/v1/people/{person_id}",
    summary: "Change the given fields of a person. Anyone may change their own name; the rest is for an admin.",
    grant: "read",
    personOnly: true,
    input: z.strictObject({
      person_id: z.string(),
      email: emailSchema.optional(),
      name: nameSchema.optional(),
      role: roleSchema.optional(),
      teams: teamsSchema.optional(),
      hand_to: z
        .string()
        .optional()
        .describe("For a new viewer: the person_id of who takes their loops and goals. The caller, if left out."),
    }),
    output: personSchema,
  }),
  invite_person: defineOperation({
    method: "POST",
    path: "/v1/people/{person_id}/invitations",
    summary: "Make a fresh invitation link, which voids the earlier ones. It also replaces a forgotten password.",
    grant: "admin",
    status: 201,
    input: z.strictObject({ person_id: z.string() }),
    output: z.object({ person_id: z.string(), ...invitationFields, ...mailField }),
  }),
  remove_person: defineOperation({
    method: "DELETE",
    path: "/v1/people/{person_id}",
    summary: "Remove a person: revoke their and their agents' keys, and hand on their loops, cards and goals.",
    grant: "admin",
    input: z.strictObject({
      person_id: z.string(),
      hand_to: z.string().optional().describe("The person_id of who takes over. The caller, if left out."),
    }),
    output: deletedSchema,
  }),
  create_key: defineOperation({
    method: "POST",
    path: "/v1/keys",
    summary: "Make a key for an agent or for a person. It is shown only this once.",
    grant: "read",
    personOnly: true,
    status: 201,
    input: z.strictObject({
      name: nameSchema,
      kind: keyKindSchema,
      grants: z
        .array(grantSchema)
        .max(20)
        .optional()
        .describe("If left out: read and operate_loops for an agent, and the person's own for a personal key."),
      person_id: z.string().optional().describe("Whose key it is. Only an admin names another person."),
    }),
    output: keySchema.extend({ key: z.string() }),
  }),
  list_keys: defineOperation({
    method: "GET",
    path: "/v1/keys",
    summary: "List your and your agents' keys, newest first. An admin sees everyone's.",
    grant: "read",
    personOnly: true,
    input: z.strictObject({ person_id: z.string().optional(), ...pageFields }),
    output: pageOf(keySchema),
  }),
  revoke_key: defineOperation({
    method: "DELETE",
    path: "/v1/keys/{key_id}",
    summary: "Revoke a key, at once.",
    grant: "read",
    personOnly: true,
    input: z.strictObject({ key_id: z.string() }),
    output: deletedSchema,
  }),
  create_mind: defineOperation({
    method: "POST",
    path: "/v1/minds",
    summary: "Make a Mind with an admin of its own. Only for the gateway's first admin.",
    grant: "admin",
    status: 201,
    input: z.strictObject({ name: nameSchema, admin_email: emailSchema }),
    output: mindSchema.extend({
      person_id: z.string(),
      key: z.string().describe("The new admin's personal key."),
      ...invitationFields,
    }),
  }),
  list_minds: defineOperation({
    method: "GET",
    path: "/v1/minds",
    summary: "List the gateway's Minds, newest first. Only for its first admin.",
    grant: "admin",
    input: z.strictObject(pageFields),
    output: pageOf(mindSchema),
  }),
  remove_mind: defineOperation({
    method: "DELETE",
    path: "/v1/minds/{mind_id}",
    summary: "Shut a Mind: nobody can enter it, and its loops stop. Only for the gateway's first admin.",
    grant: "admin",
    input: z.strictObject({ mind_id: z.string() }),
    output: deletedSchema,
  }),
};
