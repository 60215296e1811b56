import { parseJson } from "@loopgate/spec";
import { isTransient, type ProblemDetails, RefusalError, UnreachableError } from "./errors";
import { backoffMs, pause } from "./pause";
import type { HttpRequest } from "./request";

export interface ClientOptions {
  /** The gateway's address. Default: `LOOPGATE_URL`, else the page's origin, else http://127.0.0.1:7420. */
  url?: string | undefined;
  /** Default: `LOOPGATE_KEY`. A page that the gateway serves needs none: its session cookie is sent. */
  key?: string | undefined;
  /** How often to repeat a request that got no answer, a 429 or a 503. Default 3; 0 turns it off. */
  retries?: number | undefined;
  /** How long one attempt may take. Default 70,000, which is above the longest `wait`. */
  timeoutMs?: number | undefined;
  /** Sent with every request. */
  headers?: Record<string, string> | undefined;
  fetch?: typeof fetch | undefined;
}

export interface SendOptions {
  signal?: AbortSignal | undefined;
  retries?: number | undefined;
}

/** A longer Retry-After is handed to the caller as a refusal, rather than slept through. */
const LONGEST_PAUSE_MS = 60_000;

/** HTTP to one gateway: credentials, timeouts, retries, and failures as typed errors. */
export class Transport {
  readonly url: string;
  readonly #headers: Headers;
  readonly #options: ClientOptions;

  constructor(options: ClientOptions) {
    const env = globalThis.process?.env ?? {};
    const url = options.url ?? (env.LOOPGATE_URL || globalThis.location?.origin || "http://127.0.0.1:7420");
    const key = (options.key ?? env.LOOPGATE_KEY)?.trim();
    // Checked here because the error of `Headers` would quote the key.
    if (key && /[^ -~]/.test(key)) throw new TypeError("The key has characters that no key has. Copy it again.");
    this.url = url.replace(/\/+$/, "");
    this.#headers = new Headers({ ...options.headers, ...(key && { authorization: `Bearer ${key}` }) });
    this.#options = options;
  }

  async json(request: HttpRequest, { signal, retries = this.#options.retries ?? 3 }: SendOptions): Promise<unknown> {
    for (let failures = 0; ; failures++) {
      let response: Response | undefined;
      try {
        return await this.#withDeadline(signal, async (attempt) => {
          response = await this.#fetch(request, attempt);
          if (!response.ok) throw await this.#failure(response);
          return parseJson(await response.text());
        });
      } catch (cause) {
        const error = this.explain(cause, signal);
        const delay = Math.max(retryAfterMs(response), backoffMs(failures));
        if (!isTransient(error) || failures >= retries || delay > LONGEST_PAUSE_MS) throw error;
        await pause(delay, signal);
      }
    }
  }

  /** One attempt with no deadline, for an answer that never ends. */
  async stream(request: HttpRequest, signal: AbortSignal): Promise<NonNullable<Response["body"]>> {
    const response = await this.#fetch(request, signal);
    if (response.ok && response.body && response.headers.get("content-type")?.includes("event-stream")) {
      return response.body;
    }
    throw await this.#failure(response);
  }

  /** What the caller gets for something thrown in mid-request. */
  explain(cause: unknown, signal: AbortSignal | undefined): unknown {
    if (signal?.aborted) return signal.reason;
    if (cause instanceof RefusalError || cause instanceof UnreachableError) return cause;
    return new UnreachableError(`Could not reach the gateway at ${this.url}: ${reasonOf(cause)}`, { cause });
  }

  #fetch({ method, target, body, headers: more }: HttpRequest, signal: AbortSignal): Promise<Response> {
    const headers = new Headers(this.#headers);
    if (body !== undefined) headers.set("content-type", "application/json");
    for (const [name, value] of Object.entries(more ?? {})) headers.set(name, value);
    // A redirect that is followed turns a POST into a GET, whose answer would pass for a success.
    return (this.#options.fetch ?? fetch)(this.url + target, { method, headers, body, signal, redirect: "manual" });
  }

  async #failure(response: Response): Promise<Error> {
    const problem: Partial<ProblemDetails> | null = await response
      .text()
      .then(parseJson<ProblemDetails>)
      .catch(() => null);
    if (typeof problem?.code === "string" && typeof problem.detail === "string") {
      return new RefusalError(problem as ProblemDetails);
    }
    const location = response.headers.get("location");
    const answer = location ? `a redirect to ${location}` : `HTTP ${response.status}`;
    return new UnreachableError(`${this.url} answered with ${answer}, and not as a gateway does. Check the address.`);
  }

  async #withDeadline<T>(signal: AbortSignal | undefined, run: (signal: AbortSignal) => Promise<T>): Promise<T> {
    signal?.throwIfAborted();
    const attempt = new AbortController();
    const abort = (): void => attempt.abort();
    const ms = this.#options.timeoutMs ?? 70_000;
    const timer = setTimeout(() => attempt.abort(new Error(`no answer within ${ms} ms`)), ms);
    signal?.addEventListener("abort", abort);
    try {
      return await run(attempt.signal);
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
    }
  }
}

function retryAfterMs(response: Response | undefined): number {
  const header = response?.headers.get("retry-after") ?? "0";
  return (/^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now()) || 0;
}

/** Node's fetch says only "fetch failed", and keeps the reason in `cause`. */
function reasonOf(error: unknown): string {
  if (error instanceof SyntaxError) return "its answer is not JSON";
  if (error instanceof AggregateError) return reasonOf(error.errors[0]);
  if (!(error instanceof Error)) return String(error);
  return error.cause ? reasonOf(error.cause) : error.message;
}
