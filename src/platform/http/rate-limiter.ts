import rateLimit, { normalizeIP } from '@fastify/rate-limit';
import { Injectable } from '@nestjs/common';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { counted, figure } from '../../rules/words.js';
import { Config } from '../config.js';
import { Problem } from '../problem.js';
import { apiKeyIn } from './credentials.js';

const CALLERS_REMEMBERED = 100_000;

/** Some proxies forward the caller's port too, which changes with each connection. */
function withoutPort(address: string): string {
  return address.replace(/^(?:([\d.]+)|\[(.+)\]):\d+$/, '$1$2');
}

/** Counts HTTP requests and WebSocket subscriptions together, by API key or else by address. */
@Injectable()
export class RateLimiter {
  #take: ReturnType<FastifyInstance['createRateLimit']> | undefined;

  constructor(private readonly config: Config) {}

  async install(fastify: FastifyInstance): Promise<void> {
    const { rateLimit: max, apiKeys } = this.config;
    if (max === 0) return;
    await fastify.register(rateLimit, {
      global: false,
      max,
      cache: CALLERS_REMEMBERED,
      keyGenerator(request) {
        const owner = apiKeys.ownerOf(apiKeyIn(request));
        return owner === null ? normalizeIP(withoutPort(request.ip)) : `key ${owner}`;
      },
    });
    this.#take = fastify.createRateLimit();
    fastify.addHook('onRequest', async (request) => {
      if (!request.url.startsWith('/health/')) await this.count(request);
    });
  }

  async count(request: FastifyRequest): Promise<void> {
    const taken = await this.#take?.(request);
    if (!taken || taken.isAllowed || !taken.isExceeded) return;
    const retryAfter = Math.max(1, taken.ttlInSeconds);
    const detail = `The limit is ${figure(taken.max)} requests a minute. Retry in ${counted(retryAfter, 'second')}.`;
    throw new Problem('rate_limited', detail, { retryAfter });
  }
}
