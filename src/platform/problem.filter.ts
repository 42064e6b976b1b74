import { type ArgumentsHost, Catch, type ExceptionFilter } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Problem } from '../engine/problem.js';
import { problemReply } from '../engine/rest/reply.js';
import { GRAPHQL_PATH, graphqlCallOf } from './graphql/context.js';
import { formatProblem } from './graphql/errors.js';
import { httpProblem } from './http/errors.js';
import { plainRefusal } from './http/formats.js';

/** The error as the caller is told it. A cause that is ours goes to the log. */
export function reported(error: unknown, request: FastifyRequest): Problem {
  const problem = httpProblem(error);
  if (problem.cause !== undefined) request.log.error({ err: problem.cause }, problem.code);
  return problem;
}

export function sendProblem(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const problem = reported(error, request);
  const { status, headers, body } = problemReply(problem);
  reply.code(status).headers(headers);

  if (request.routeOptions.url === GRAPHQL_PATH) {
    reply.type('application/json').send({ errors: [formatProblem(problem)] });
    return;
  }
  const line = plainRefusal(request, problem.message);
  if (line !== undefined) reply.type('text/plain; charset=utf-8');
  reply.send(line ?? body);
}

@Catch()
export class ProblemFilter implements ExceptionFilter {
  catch(error: unknown, host: ArgumentsHost): Problem | undefined {
    const call = graphqlCallOf(host);
    if (call) return reported(error, call.context.request);

    const http = host.switchToHttp();
    sendProblem(error, http.getRequest(), http.getResponse());
    return undefined;
  }
}
