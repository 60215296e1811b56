import { createHash } from "node:crypto";
import { setImmediate as letOthersRun } from "node:timers/promises";
import {
  ACTION_ID_LENGTH,
  type ConnectionKindFor,
  connectionKindsFor,
  invalid,
  limits,
  notFound,
  type OutputOf,
  type ParsedInputOf,
  type Problem,
  quote,
  Refusal,
  schemaProblems,
  serves,
  shorten,
  storable,
  storableText,
  stringifyJson,
  suggest,
} from "@loopgate/spec";
import { type Action, actionView } from "../../catalog/actions/action";
import { changeCatalog } from "../../catalog/actions/change-catalog";
import { bytesOfOffer, requireRoomForActions } from "../../catalog/actions/mind-catalog";
import { claimsInForce, findAction, isSameOffer, type Offer, saveAction } from "../../catalog/actions/stored-actions";
import { type Attempt, attemptOver } from "../../catalog/connections/attempt";
import { fail } from "../../catalog/connections/failure";
import { connectionProblem } from "../../catalog/connections/named-connection";
import { actorOf } from "../../platform/access/principal";
import { ifAffordable, requireRoomFor } from "../../platform/threads/task";
import type { Candidate } from "./candidate";
import type { Context, Handler } from "./deps";
import { toolCandidates } from "./mcp-tools";
import { type DocumentSource, loadDocument, MAX_DOCUMENT_BYTES } from "./openapi-document";
import { operationCandidates } from "./openapi-operations";

const TIMEOUT_MS = 45_000;
/** An import holds its actions in memory, and answers with them. */
const MOST_PICKED_BYTES = 16 * 1024 * 1024;
const DESCRIPTION_LENGTH = 2000;
const IMPORTABLE = connectionKindsFor("imports");

interface Importer {
  takesDocument: boolean;
  candidates(attempt: Attempt, source: DocumentSource): Promise<Iterable<Candidate>>;
}

const importers: Record<ConnectionKindFor<"imports">, Importer> = {
  mcp: { takesDocument: false, candidates: toolCandidates },
  http: {
    takesDocument: true,
    candidates: async (attempt, source) => operationCandidates(await loadDocument(attempt, source), attempt.connection),
  },
};

type Skipped = OutputOf<"import_actions">["skipped"][number];
type Offered = Candidate & Offer & { imported: boolean; bytes: number };

export const previewImport: Handler<"preview_import"> = async (input, context) => ({
  items: (await offersOf(context, input)).map(
    ({ name, action_id, description, claimed, binding, imported, problem }) => ({
      name,
      action_id,
      description: shorten(description, 200),
      claimed,
      method: binding.source === "openapi" ? binding.method : null,
      path: binding.source === "openapi" ? binding.path : null,
      imported,
      problem: problem ?? null,
    }),
  ),
});

export const importActions: Handler<"import_actions"> = async (input, context) => {
  const { picked, skipped } = await pick(context, await offersOf(context, input, new Set(input.names)), input.names);
  const { principal } = context;
  requireRoomFor(
    context.threads,
    picked.reduce((sum, { bytes }) => sum + bytes, 0),
  );
  requireRoomForActions(await context.catalogs.current(principal.mindId), picked);
  return changeCatalog(context, async (db, changed) => {
    if (await connectionProblem(db, principal.mindId, input.name, IMPORTABLE)) throw notFound("connection");
    const items = [];
    for (const offer of picked) {
      const before = await findAction(db, principal.mindId, offer.action_id);
      const confirmed = before && isSameOffer(before, offer) ? claimsInForce(before) : null;
      const saving = { offer, confirmed, before, donor: actorOf(principal), event: "action.imported" };
      items.push(actionView(await saveAction(context, db, changed, saving)));
    }
    return { items, skipped };
  });
};

/** What cannot be imported is skipped. A name that is not on offer, or a pick of nothing usable, is refused. */
async function pick(
  { threads }: Context,
  offers: Offered[],
  names: string[],
): Promise<{ picked: Offered[]; skipped: Skipped[] }> {
  const byName = new Map(offers.map((offer) => [offer.name, offer]));
  const picked = new Set<Offered>();
  const problems: (Problem & { name: string })[] = [];
  for (const [index, name] of names.entries()) {
    const offer = byName.get(name);
    const message = offer
      ? (offer.problem ?? ifAffordable(threads, () => schemaProblem(offer)))
      : `Nothing is offered as ${quote(name)}. ${suggest(name, byName.keys())}`;
    if (message) problems.push({ path: `names[${index}]`, name, message });
    else if (offer) picked.add(offer);
    await letOthersRun();
  }
  if (picked.size === 0 || problems.some(({ name }) => !byName.has(name))) {
    throw invalid(problems.map(({ path, message }) => ({ path, message })));
  }
  return { picked: [...picked], skipped: problems.map(({ name, message }) => ({ name, problem: message })) };
}

function schemaProblem({ args_schema }: Offer): string | undefined {
  if (stringifyJson(args_schema).length > limits.body_bytes) return "The schema of its args is over 1 MiB.";
  const problems = schemaProblems(args_schema);
  return problems.length > 0 ? `The schema of its args is unusable: ${problems.join(" ")}` : undefined;
}

/** Only the `wanted` keep their schemas, each of which may hold most of the document. */
async function offersOf(
  context: Context,
  input: ParsedInputOf<"preview_import">,
  wanted = new Set<string>(),
): Promise<Offered[]> {
  const catalog = await context.catalogs.current(context.principal.mindId);
  const { name, document, document_url } = input;
  const kind = catalog.connections.get(name)?.kind;
  if (!kind) throw notFound("connection");
  const documents = [document, document_url].filter((given) => given !== undefined).length;
  if (!serves(kind, "imports") || documents !== Number(importers[kind].takesDocument)) {
    const message = "Import from an mcp connection with no document, or an http one with document or document_url.";
    throw invalid([{ path: "document", message }]);
  }

  // Its size is not known until it has been fetched.
  if (document_url !== undefined) requireRoomFor(context.threads, MAX_DOCUMENT_BYTES);

  const offers = new Map<string, Offered>();
  let pickedBytes = 0;
  const result = await attemptOver(
    context,
    catalog,
    { name, kinds: [kind], timeoutMs: TIMEOUT_MS },
    async (attempt) => {
      const copies = new Map<string, number>();
      for (const found of await importers[kind].candidates(attempt, input)) {
        const unique = uniqueName(storableText(found.name), copies);
        const candidate = cleaned(attempt, { ...found, name: unique, ...(!wanted.has(unique) && { args_schema: {} }) });
        const action_id = actionIdOf(name, unique, offers);
        const bytes = bytesOfOffer(candidate);
        offers.set(action_id, {
          ...candidate,
          action_id,
          bytes,
          ...standing(candidate, catalog.actions.get(action_id)),
        });
        if (wanted.has(unique)) pickedBytes += bytes;
        if (pickedBytes > MOST_PICKED_BYTES) break;
        if (attempt.deadline.leftMs === 0 || context.isAbandoned()) {
          throw fail(
            "bad_document",
            `Reading its operations takes over ${TIMEOUT_MS / 1000}s. Cut it down to those you need.`,
          );
        }
        await letOthersRun();
      }
      return { kind: "succeeded", output: null };
    },
  );
  if (pickedBytes > MOST_PICKED_BYTES) {
    throw new Refusal("too_large", "The schemas of one import may take 16 MiB in all. Import fewer names at a time.");
  }
  if (!("error" in result)) return [...offers.values()];
  const { code, message } = result.error;
  if (code !== "bad_document" && code !== "outside_connection") throw new Refusal("action_failed", message);
  throw invalid([{ path: document === undefined ? "document_url" : "document", message }]);
}

/** `copies` has each name so far, with the last number that was put after it. */
function uniqueName(given: string, copies: Map<string, number>): string {
  let name = given;
  while (copies.has(name)) {
    const copy = (copies.get(given) ?? 1) + 1;
    copies.set(given, copy);
    name = `${given}_${copy}`;
  }
  copies.set(name, 1);
  return name;
}

/** Fit to store and to show. */
function cleaned({ connection }: Attempt, found: Candidate): Candidate {
  const description = connection.mask.text(found.description).slice(0, DESCRIPTION_LENGTH);
  return storable({ ...found, description } as never) as unknown as Candidate;
}

function actionIdOf(connection: string, name: string, taken: ReadonlyMap<string, unknown>): string {
  const id = `${connection}.${name.replace(/[^\w.-]+/g, "_").replace(/(?<=[^_])_$/, "")}`;
  if (id.length <= ACTION_ID_LENGTH && !taken.has(id)) return id;
  return `${id.slice(0, ACTION_ID_LENGTH - 7)}_${createHash("sha256").update(name).digest("hex").slice(0, 6)}`;
}

function standing({ binding }: Candidate, existing: Action | undefined): Pick<Offered, "imported" | "problem"> {
  if (!existing) return { imported: false };
  if (existing.source === binding.source && "connection" in binding && existing.connection === binding.connection) {
    return { imported: true };
  }
  return { imported: false, problem: `Another action has the id ${existing.action_id}. Delete that one first.` };
}
