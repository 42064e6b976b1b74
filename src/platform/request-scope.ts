import { setMaxListeners } from 'node:events';
import type { ServerResponse } from 'node:http';
import { finished } from 'node:stream';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Problem } from '../engine/problem.js';
import { Lines, standAside } from './queues.js';
import { type Allowance, allowanceOf } from './http/rate-limiter.js';

const MAX_WAITING_ANSWERS = 256;
const ANSWERS_AT_ONCE = 2;

/** An answer that waits this long on something else gives up its place. */
const MAX_HOLD_MS = 10_000;

const ANSWERS = new Lines(ANSWERS_AT_ONCE, MAX_WAITING_ANSWERS);
const VISITS = new WeakMap<FastifyRequest, Visit>();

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
export class Visit {
  #departure: AbortSignal | undefined;
  #lastTurn: Promise<void> | undefined;

  /** `reply` is null where no one response ends the work. */
  constructor(
    readonly allowance: Allowance,
    private readonly reply: FastifyReply | null,
  ) {}

  static of(request: FastifyRequest, reply: FastifyReply | null): Visit {
    const visit = VISITS.get(request) ?? new Visit(allowanceOf(request), reply);
    VISITS.set(request, visit);
    return visit;
  }

  /** Aborted once the caller has hung up or been answered, so that nobody waits for more. */
  get departure(): AbortSignal {
    if (this.#departure) return this.#departure;
    const departure = new AbortController();
    setMaxListeners(0, departure.signal);
    if (this.reply) {
      finished(this.reply.raw, () => {
        // Nobody will read this, but any other error would be logged as a fault in the service.
        departure.abort(new Problem('unavailable', 'The caller hung up.'));
      });
    }
    return (this.#departure = departure.signal);
  }

  /**
   * Await it before each large piece of an answer. The first call joins a line, and keeps the place
   * until the answer is written, so that a caller's large answers are never all in memory at once.
   */
  takeTurn(line: string): Promise<void> {
    const { departure } = this;
    this.#lastTurn = (this.#lastTurn ?? this.#join(line)).then(async () => {
      await standAside();
      departure.throwIfAborted();
    });
    return this.#lastTurn;
  }

  #join(line: string): Promise<void> {
    const { reply, departure } = this;
    if (!reply) return Promise.resolve();
    return new Promise((admit, refuse) => {
      const hold = (): Promise<unknown> => {
        admit();
        return written(reply.raw);
      };
      ANSWERS.run(line, hold, departure).catch(refuse);
    });
  }
}
