import { finished } from 'node:stream';
import { createParamDecorator } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { graphqlCallOf } from '../graphql/context.js';

/** All the aliases of a GraphQL request share one. */
const DEPARTURES = new WeakMap<FastifyReply, AbortSignal>();

function watch(reply: FastifyReply): AbortSignal {
  const departure = new AbortController();
  finished(reply.raw, () => {
    departure.abort();
  });
  DEPARTURES.set(reply, departure.signal);
  return departure.signal;
}

/** A signal, in either API, that the caller has hung up and nobody waits for the answer. */
export const Departure = createParamDecorator((_data, host): AbortSignal => {
  const reply =
    graphqlCallOf(host)?.context.reply ?? host.switchToHttp().getResponse<FastifyReply>();
  return DEPARTURES.get(reply) ?? watch(reply);
});
