import { Problem, toProblem } from '../../engine/problem.js';
import { bodyTooLarge, noSuchRoute } from '../../engine/rest/reply.js';

/** Fastify's and Nest's own errors carry only a status. */
export function httpProblem(error: unknown): Problem {
  if (error instanceof Problem) return error;
  const { statusCode, status = statusCode ?? 500 } = Object(error) as Record<
    string,
    number | undefined
  >;
  if (status === 404) return noSuchRoute();
  if (status === 413) return bodyTooLarge();
  if (status === 415) {
    const detail = 'Send the body as JSON, with the header "Content-Type: application/json".';
    return new Problem('unsupported_media_type', detail);
  }
  if (status < 500) {
    const cause = status === 414 ? 'A part of its path is too long' : (error as Error).message;
    return new Problem(
      'invalid_input',
      `The request is malformed. ${cause.replace(/\?.*/su, '')}.`,
    );
  }
  return toProblem(error);
}
