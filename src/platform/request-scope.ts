import { setMaxListeners } from 'node:events';
import type { ServerResponse } from 'node:http';
import { finished } from 'node:stream';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Budget } from '../engine/budget.js';
import { Problem } from '../engine/problem.js';
import { type Allowance, allowanceOf } from './http/rate-limiter.js';
import { Queues } from './queues.js';
import { nextSlice } from './time-slices.js';

const MAX_WAITING_ANSWERS = 256;
const ANSWERS_AT_ONCE = 2;

/** An answer that waits this long on something else gives up its place. */
const MAX_HOLD_MS = 10_000;

const ANSWERS = new Queues(ANSWERS_AT_ONCE, MAX_WAITING_ANSWERS);
const SCOPES = new WeakMap<FastifyRequest, RequestScope>();

/** Until all of it is handed to the socket, however slowly the caller then reads. */
function written(response: ServerResponse): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => {
      clearTimeout(timer);
      resolve();
    };
    const timer = setTimeout(done, MAX_HOLD_MS).unref();
    response.once('prefinish', done).once('close', done);
    if (response.writableEnded || response.destroyed) done();
  });
}

/** One request or subscription, with all of its GraphQL fields. */
export class RequestScope {
  #signal: AbortSignal | undefined;
  #place: Promise<void> | undefined;
  readonly budget = new Budget();

  /** `reply` is null where no one response ends the work. */
  constructor(
    readonly allowance: Allowance,
    private readonly reply: FastifyReply | null,
  ) {}

  static of(request: FastifyRequest, reply: FastifyReply | null): RequestScope {
    const scope = SCOPES.get(request) ?? new RequestScope(allowanceOf(request), reply);
    SCOPES.set(request, scope);
    return scope;
  }

  /** Aborted once the caller has hung up or been answered, so that nobody waits for more. */
  get signal(): AbortSignal {
    if (this.#signal) return this.#signal;
    const controller = new AbortController();
    setMaxListeners(0, controller.signal);
    if (this.reply) {
      finished(this.reply.raw, () => {
        // Nobody will read this, but any other error would be logged as a fault in the service.
        controller.abort(new Problem('unavailable', 'The caller hung up.'));
      });
    }
    return (this.#signal = controller.signal);
  }

  /** Lets other requests run. One caller's listings, say, hold up none of its orders. */
  async pause(line: string): Promise<void> {
    await nextSlice(line);
    this.signal.throwIfAborted();
  }

  /**
   * As `pause`, before a large answer. The first call takes a place in the line, and keeps it until
   * the answer is written, so that a caller's large answers are never all in memory at once.
   */
  async queue(line: string): Promise<void> {
    await (this.#place ??= this.#join(line));
    await this.pause(line);
  }

  #join(line: string): Promise<void> {
    const { reply, signal } = this;
    if (!reply) return Promise.resolve();
    return new Promise((admit, refuse) => {
      const hold = (): Promise<unknown> => {
        admit();
        return written(reply.raw);
      };
      ANSWERS.run(line, hold, signal).catch(refuse);
    });
  }
}
