import { finished } from 'node:stream';
import { createParamDecorator } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { graphqlCallOf } from '../graphql/context.js';

/** A signal, in either API, that the caller has hung up and nobody waits for the answer. */
export const Departure = createParamDecorator((_data, host): AbortSignal => {
  const reply =
    graphqlCallOf(host)?.context.reply ?? host.switchToHttp().getResponse<FastifyReply>();
  const departure = new AbortController();
  finished(reply.raw, () => {
    departure.abort();
  });
  return departure.signal;
});
