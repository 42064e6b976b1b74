import type { FastifyReply, FastifyRequest } from 'fastify';
import {
  defaultFieldResolver,
  getNamedType,
  type GraphQLField,
  type GraphQLSchema,
  isLeafType,
  isObjectType,
} from 'graphql';
import { invalidInput } from '../../engine/problem.js';
import { RequestScope } from '../request-scope.js';
import { sliceIsOver } from '../time-slices.js';
import type { GraphqlContext } from './context.js';

const MAX_ANSWER_BYTES = 16 * 2 ** 20;

/** A request within both of these never waits in line. */
const SMALL = { rootFields: 4, bytes: 32 * 1024 };

/** A field's quotes and punctuation, and a number's digits. */
const FIELD_BYTES = 6;

const TOO_LARGE = invalidInput([
  {
    field: 'query',
    message: `may have at most ${MAX_ANSWER_BYTES / 2 ** 20} MiB of answer: split it up`,
  },
]);

const ANSWERS = new WeakMap<FastifyRequest, Answer>();
const METERED = new WeakSet<object>();

/** One request's answer as it grows. graphql-js would build it all in one go, at any size. */
class Answer {
  onRefusal: ((problem: unknown) => void) | undefined;
  #bytes = 0;
  #rootFields = 0;
  #lastRootField: Promise<unknown> = Promise.resolve();

  constructor(private readonly scope: RequestScope) {}

  rootField(resolve: () => unknown): unknown {
    if (++this.#rootFields <= SMALL.rootFields) return resolve();
    const value = this.#lastRootField.then(() => this.#queued(undefined)).then(resolve);
    this.#lastRootField = Promise.allSettled([value]).then(() => undefined);
    return value;
  }

  add(value: unknown, bytes: number): unknown {
    this.#bytes += bytes;
    return this.#bytes <= MAX_ANSWER_BYTES ? value : this.#abandon(TOO_LARGE);
  }

  /** graphql-js completes each item before it asks for the next, and waits for one that is promised. */
  *inSlices(items: readonly unknown[]): Generator {
    for (const item of items) {
      yield this.#bytes > SMALL.bytes && sliceIsOver() ? this.#queued(item) : item;
    }
  }

  #queued(value: unknown): Promise<unknown> {
    return this.scope.queue(`${this.scope.allowance.caller} graphql`).then(
      () => value,
      (problem: unknown) => this.#abandon(problem),
    );
  }

  /** Throwing would not stop execution: it would go on, and report an error for every field left. */
  #abandon(problem: unknown): Promise<never> {
    this.onRefusal?.(problem);
    return new Promise(() => undefined);
  }
}

function lengthOf(leaf: unknown): number {
  if (typeof leaf === 'string') return leaf.length;
  return typeof leaf === 'object' ? JSON.stringify(leaf).length : 0;
}

function meter(field: GraphQLField<unknown, GraphqlContext | undefined>): void {
  const { resolve = defaultFieldResolver } = field;
  const isLeaf = isLeafType(getNamedType(field.type));

  field.resolve = (source, args, context, info) => {
    const answer = context && ANSWERS.get(context.request);
    const resolved = (): unknown => resolve(source, args, context, info);
    if (!answer) return resolved();

    const counted = (value: unknown): unknown =>
      answer.add(
        !isLeaf && Array.isArray(value) ? answer.inSlices(value) : value,
        FIELD_BYTES + String(info.path.key).length + (isLeaf ? lengthOf(value) : 0),
      );
    const value = info.path.prev ? resolved() : answer.rootField(resolved);
    return value instanceof Promise ? value.then(counted) : counted(value);
  };
}

/** Has every field report to its request's `Answer`. Schemas share the fields of introspection. */
export function meterFields(schema: GraphQLSchema): void {
  for (const type of Object.values(schema.getTypeMap()).filter(isObjectType)) {
    if (METERED.has(type)) continue;
    METERED.add(type);
    Object.values(type.getFields()).forEach(meter);
  }
}

/** Executes a request in slices between others, until its answer is too large or its caller has gone. */
export async function boundedAnswer(reply: FastifyReply, execute: () => unknown): Promise<unknown> {
  const answer = new Answer(RequestScope.of(reply.request, reply));
  ANSWERS.set(reply.request, answer);
  try {
    return await new Promise((resolve, reject) => {
      answer.onRefusal = reject;
      Promise.resolve(execute()).then(resolve, reject);
    });
  } finally {
    // Through its promise, it would keep the answer's text for as long as the caller takes to read.
    answer.onRefusal = undefined;
  }
}
