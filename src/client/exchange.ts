import { badReply, refusal, WarcouncilError } from './error.js';

const NOT_MODIFIED = 304;

export type Fetch = (request: Request, init: { signal: AbortSignal }) => Promise<Response>;

/** A call to openapi-fetch, which must be given `init` among its options. */
export type Send<T> = (init: {
  fetch: (request: Request) => Promise<Response>;
}) => Promise<{ data?: T; error?: unknown; response: Response }>;

/** One request and its answer. It is cut off when its caller aborts or the service falls silent. */
export class Exchange {
  readonly #controller = new AbortController();
  #request: Request | undefined;
  #response: Response | undefined;
  timedOut = false;

  constructor(
    private readonly fetch: Fetch,
    private readonly timeoutMs: number,
    private readonly caller: AbortSignal | undefined,
  ) {
    caller?.addEventListener('abort', this.close);
  }

  readonly close = (): void => {
    this.caller?.removeEventListener('abort', this.close);
    this.#controller.abort();
  };

  async send<T>(send: Send<T>, timeoutMs?: number): Promise<{ data: T; response: Response }> {
    const fetch = async (request: Request): Promise<Response> => {
      // A browser's fetch refuses to be called as another object's method.
      const plainFetch = this.fetch;
      this.#request = request;
      // Node forgets a Request's own signal once the Request is garbage, so it goes in beside it.
      this.#response = await plainFetch(request, { signal: this.#controller.signal });
      return this.#response;
    };
    const { data, error, response } = await this.waitFor(send({ fetch }), timeoutMs);
    if (!response.ok && response.status !== NOT_MODIFIED) throw refusal(response, error);
    return { data: data as T, response };
  }

  /** Waits for the answer, or for the next part of a streamed one. */
  async waitFor<T>(arrival: Promise<T>, timeoutMs = this.timeoutMs): Promise<T> {
    const timer = setTimeout(() => {
      this.timedOut = true;
      this.close();
    }, timeoutMs);
    try {
      return await arrival;
    } catch (error) {
      this.caller?.throwIfAborted();
      throw this.#explain(error, timeoutMs);
    } finally {
      clearTimeout(timer);
    }
  }

  #explain(cause: unknown, timeoutMs: number): unknown {
    // A request that could not even be built is the caller's mistake, which no retry will mend.
    if (!this.#request) return cause;
    if (this.#response && (cause as Error).name === 'SyntaxError') return badReply(this.#response);

    const { origin } = new URL(this.#request.url);
    const message = this.timedOut
      ? `The service at ${origin} was silent for ${timeoutMs / 1000} seconds.`
      : `The service at ${origin} could not be reached.`;
    return new WarcouncilError('unreachable', message, { cause });
  }
}
