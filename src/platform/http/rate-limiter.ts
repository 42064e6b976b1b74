import { isIPv6 } from 'node:net';
import { Injectable } from '@nestjs/common';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import ipaddr from 'ipaddr.js';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { counted, figure } from '../../rules/words.js';
import { Config } from '../config.js';
import { Problem } from '../../engine/problem.js';
import { apiKeyIn } from '../../engine/rest/call.js';

/** Beyond its own 1, a request counts once more for each of these that it takes. */
const WEIGHTS = { threadMs: 20, storedBytes: 16 * 1024 };

/** The limiter drops fractions, so a request is counted in parts that weigh a byte each. */
const PARTS = WEIGHTS.storedBytes;

/** What an address with no API key may store in a day. */
const DAILY_BYTES = 100 * 2 ** 20;

export type Weight = Partial<typeof WEIGHTS>;

/** One caller's share of the rate limit. */
export class Allowance {
  constructor(
    readonly caller: string,
    private readonly minutes: RateLimiterMemory | null,
    private readonly days: RateLimiterMemory | null = null,
  ) {}

  /** Counts so many requests, and refuses if the caller is then past the limit. */
  async take(requests: number): Promise<void> {
    if (!this.minutes) return;
    const points = this.minutes.points / PARTS;
    const used = await this.minutes.penalty(this.caller, requests * PARTS);
    if (Math.floor(used.consumedPoints / PARTS) <= points) return;
    const retryAfter = Math.ceil(used.msBeforeNext / 1000);
    const detail = `The limit is ${figure(points)} requests a minute, and a heavy one counts as several. Retry in ${counted(retryAfter, 'second')}.`;
    throw new Problem('rate_limited', detail, { retryAfter });
  }

  async checkRoom(): Promise<void> {
    const day = await this.days?.get(this.caller);
    if (!day || day.consumedPoints < DAILY_BYTES) return;
    const detail = `An address with no API key may store ${DAILY_BYTES / 2 ** 20} MiB a day, and this one has. Orders that are awaited are still taken.`;
    throw new Problem('rate_limited', detail, { retryAfter: Math.ceil(day.msBeforeNext / 1000) });
  }

  /** Work is weighed once it is done, so it is the caller's next request that may be refused. */
  charge({ threadMs = 0, storedBytes = 0 }: Weight): void {
    const requests = Math.floor(threadMs / WEIGHTS.threadMs);
    void this.minutes?.penalty(this.caller, requests * PARTS + storedBytes);
    void this.days?.penalty(this.caller, storedBytes);
  }
}

const ALLOWANCES = new WeakMap<FastifyRequest, Allowance>();

/** For health checks, and the service's own work. */
export const UNCOUNTED = new Allowance('the service', null);

export const isCounted = ({ url }: FastifyRequest): boolean => !url.startsWith('/health/');

export function allowanceOf(request: FastifyRequest): Allowance {
  return ALLOWANCES.get(request) ?? UNCOUNTED;
}

/** Some proxies forward the caller's port too, and one IPv6 subscriber has a whole /64. */
function subscriberAt(forwarded: string): string {
  const address = forwarded.replace(/^(?:([\d.]+)|\[(.+)\]):\d+$/, '$1$2');
  if (!isIPv6(address) || !ipaddr.isValid(address)) return address;
  return ipaddr.process(address).toByteArray().slice(0, 8).join('.');
}

/** Counts HTTP requests and WebSocket subscriptions together, by API key or else by address. */
@Injectable()
export class RateLimiter {
  readonly #minutes: RateLimiterMemory | null;
  readonly #days: RateLimiterMemory | null;

  constructor(private readonly config: Config) {
    const points = config.rateLimit * PARTS;
    this.#minutes = points > 0 ? new RateLimiterMemory({ points, duration: 60 }) : null;
    this.#days = this.#minutes && new RateLimiterMemory({ points: DAILY_BYTES, duration: 86_400 });
  }

  install(fastify: FastifyInstance): void {
    fastify.addHook('onRequest', async (request) => {
      if (isCounted(request)) await this.count(request);
    });
  }

  count(request: FastifyRequest): Promise<void> {
    const owner = this.config.apiKeys.ownerOf(apiKeyIn(request));
    const caller = owner === null ? subscriberAt(request.ip) : `key ${owner}`;
    const allowance = new Allowance(caller, this.#minutes, owner === null ? this.#days : null);
    ALLOWANCES.set(request, allowance);
    return allowance.take(1);
  }
}
