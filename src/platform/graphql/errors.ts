import { ApolloServerErrorCode } from '@apollo/server/errors';
import type { FastifyRequest } from 'fastify';
import {
  type DocumentNode,
  type GraphQLError,
  type GraphQLFormattedError,
  Kind,
  visit,
} from 'graphql';
import { Problem } from '../../engine/problem.js';
import type { Fault } from '../../rules/refusal.js';
import { cut } from '../../rules/words.js';
import { httpProblem } from '../http/errors.js';

const MAX_MESSAGE_LENGTH = 400;
const MAX_FIELD_LENGTH = 120;

/** Arguments that stand for a REST body, whose own name is therefore no part of a field's path. */
const BODY_ARGUMENTS = ['input', 'order', 'patch', 'at'];

export function formatProblem(problem: Problem): GraphQLFormattedError {
  const { message, code, errors, needs, retryAfter } = problem;
  return { message, extensions: { code, errors, needs, retryAfter } };
}

/** graphql-js names a missing or unknown input field only in its message. */
function faultAt(path: readonly (string | number)[], message: string, whole: string): Fault {
  const named = /^Field "(?:\w+\.)?([^"]+)" (?:of required type|is not defined)/.exec(message)?.[1];
  const steps = named === undefined || path.at(-1) === named ? path : [...path, named];
  return {
    field: cut(steps.join('.') || whole, MAX_FIELD_LENGTH),
    message: cut(message, MAX_MESSAGE_LENGTH),
  };
}

function faultsProblem(errors: readonly Fault[]): Problem {
  const detail = errors.map(({ field, message }) => `${field}: ${message}`).join(' ');
  return new Problem('invalid_input', detail, { errors });
}

/** The path within its argument of the literal that an error points at, if it points at one. */
function literalPath(document: DocumentNode, { nodes }: GraphQLError): (string | number)[] {
  const trail: (string | number)[][] = [];
  let path: (string | number)[] = [];
  visit(document, {
    enter(node, key, _parent, keys) {
      const named =
        node.kind === Kind.OBJECT_FIELD ||
        (node.kind === Kind.ARGUMENT && !BODY_ARGUMENTS.includes(node.name.value));
      const listed = keys.at(-2) === 'values' && key !== undefined;
      trail.push(named ? [node.name.value] : listed ? [key] : []);
      if (node === nodes?.[0]) path = trail.flat();
    },
    leave() {
      trail.pop();
    },
  });
  return path;
}

export function documentProblem(errors: readonly GraphQLError[], document?: DocumentNode): Problem {
  return faultsProblem(
    errors.map((error) => {
      const [at] = error.locations ?? [];
      const where = at ? ` (line ${at.line}, column ${at.column})` : '';
      return faultAt(document ? literalPath(document, error) : [], error.message + where, 'query');
    }),
  );
}

/** An error that graphql-js or Apollo raised before execution, most often over a variable. */
function requestProblem({ message, originalError }: GraphQLError): Problem {
  const variable = /^Variable "\$(\w+)"/.exec(message)?.[1];
  const cause = originalError?.message ?? message;
  const within = / at "\w+([\w.[\]]+)"; $/.exec(message.slice(0, -cause.length).slice(-200))?.[1];
  return faultsProblem([faultAt(within?.match(/\w+/g) ?? [], cause, variable ?? 'query')]);
}

export function formatError(error: GraphQLError): GraphQLFormattedError {
  const { message, locations, path, originalError } = error;
  const { code } = error.extensions;
  // By this message and code, a client knows to send whole queries in place of their hashes.
  if (code === ApolloServerErrorCode.PERSISTED_QUERY_NOT_SUPPORTED) {
    return { message, extensions: { code } };
  }
  const problem = path ? httpProblem(originalError) : requestProblem(error);
  return { ...formatProblem(problem), locations, path };
}

/** A resolver's errors pass the exception filter. A result that its type refuses does not. */
export function reportMisfits(errors: readonly GraphQLError[], request: FastifyRequest): void {
  for (const { path, originalError } of errors) {
    if (path && !(originalError instanceof Problem)) {
      request.log.error({ err: originalError }, 'internal_error');
    }
  }
}
