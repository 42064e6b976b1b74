import { Float, Int, registerEnumType, type ReturnTypeFuncValue } from '@nestjs/graphql';
import { isBoolean, isIn, isInt, isNumber, isString, matches, max, min } from 'class-validator';
import { GraphQLScalarType } from 'graphql';
import {
  MAX_LIST_LENGTH,
  MAX_NAME_LENGTH,
  MAX_TEXT_LENGTH,
  type Range,
} from '../../rules/limits.js';
import type { Fault } from '../../rules/refusal.js';
import { figure, oneOf } from '../../rules/words.js';
import { MAX_FAULTS, MAX_INT } from '../limits.js';

export type JsonSchema = Readonly<Record<string, unknown>>;

/** What a field holds, said once for GraphQL, OpenAPI and validation. */
export interface Kind {
  readonly graphql: ReturnTypeFuncValue;
  readonly schema: JsonSchema;
  /** Completes "must be …". */
  readonly expected: string;
  accepts(value: unknown): boolean;
  /** Turns a value as people send it into what they meant, and leaves any other as it is. */
  read?(value: unknown, path: string, faults: Fault[]): unknown;
}

export function whole(least: number, most: number): Kind {
  return {
    graphql: Int,
    schema: { type: 'integer', minimum: least, maximum: most },
    expected: `a whole number from ${figure(least)} to ${figure(most)}`,
    accepts: (value) => isInt(value) && min(value, least) && max(value, most),
    read(value) {
      // "5.000" is left to be refused, since it is five thousand in half of Europe.
      const meant =
        isString(value) && /^[+-]?\d+(\.00?)?$/.test(value.trim()) ? Number(value) : value;
      return meant === 0 ? 0 : meant; // JSON can say -0
    },
  };
}

export const wholeIn = (range: Range): Kind => whole(range.min, range.max);

export const INT: Kind = {
  ...whole(-MAX_INT, MAX_INT),
  schema: { type: 'integer' },
  expected: 'a whole number',
};

export const FLOAT: Kind = {
  graphql: Float,
  schema: { type: 'number' },
  expected: 'a number',
  accepts: (value) => isNumber(value),
};

export const BOOLEAN: Kind = {
  graphql: Boolean,
  schema: { type: 'boolean' },
  expected: 'true or false',
  accepts: isBoolean,
  read(value) {
    const word = isString(value) ? value.trim().toLowerCase() : null;
    return word === 'true' || word === 'false' ? word === 'true' : value;
  },
};

export const STRING: Kind = {
  graphql: String,
  schema: { type: 'string' },
  expected: 'text',
  accepts: isString,
};

export const TIMESTAMP: Kind = { ...STRING, schema: { type: 'string', format: 'date-time' } };

/** What an army's field may hold. GraphQL has no union of scalars, so there it is one of its own. */
export const FIELD_VALUE: Kind = {
  graphql: new GraphQLScalarType({
    name: 'JSON',
    description: 'Text, a whole number, true or false, or a list of text.',
  }),
  schema: { anyOf: [STRING, INT, BOOLEAN, many(STRING)].map(({ schema }) => schema) },
  expected: 'JSON',
  accepts: () => true,
};

export function isBlank(value: unknown): boolean {
  return isString(value) && value.trim() === '';
}

/** Lua and PHP have one value for `[]` and `{}`, and may write either. */
export function isEmptyTable(value: unknown): value is object {
  return typeof value === 'object' && value !== null && Object.keys(value).length === 0;
}

export function text(length: number, least = 1): Kind {
  // A NUL cannot be stored in PostgreSQL, nor half a surrogate pair written as UTF-8.
  const pattern = new RegExp(`^[^\\0\\p{Cs}]{${least},${length}}$`, 'u');
  return {
    graphql: String,
    schema: { type: 'string', maxLength: length, ...(least > 1 && { minLength: least }) },
    expected: `text of ${least} to ${length} characters, with no NUL or broken character`,
    accepts: (value) => isString(value) && matches(value, pattern) && !isBlank(value),
  };
}

export const NAME = text(MAX_NAME_LENGTH);
export const TEXT = text(MAX_TEXT_LENGTH);

/** JSON has already rounded a number past 2^53, so that one is refused rather than misread. */
function numberAsText(value: unknown): unknown {
  return isNumber(value) && Math.abs(value) <= Number.MAX_SAFE_INTEGER ? String(value) : value;
}

/** Text that callers often hold as a number: a seed, or a chat channel's id. */
export const HANDLE: Kind = {
  ...TEXT,
  expected: `${TEXT.expected} (put a number of over 15 digits in quotes)`,
  read: numberAsText,
};

const KEY_PATTERN = /^[A-Za-z0-9_-]{1,40}$/;

export const KEY: Kind = {
  graphql: String,
  schema: { type: 'string', pattern: KEY_PATTERN.source },
  expected: '1 to 40 letters (A to Z), digits, hyphens and underscores',
  accepts: (value) => isString(value) && matches(value, KEY_PATTERN),
};

export interface Choice extends Kind {
  /** For a choice whose values depend on the games, once the service knows them. */
  setValues(values: readonly string[]): void;
  /** The kind that takes only some of its values. */
  among(values: readonly string[]): Kind;
}

/** An enum: lower case in REST, where case is ignored, and capitals in GraphQL. */
export function choice(name: string, description: string, initial: readonly string[] = []): Choice {
  const all: string[] = [];
  const members: Record<string, string> = {};
  registerEnumType(members, { name, description });

  const among = (values: readonly string[]): Kind => ({
    graphql: members,
    schema: { type: 'string', enum: values },
    expected: oneOf(values),
    accepts: (value) => isIn(value, values),
    read: (value) => (isString(value) ? value.trim().toLowerCase() : value),
  });
  function setValues(values: readonly string[]): void {
    all.splice(0, Infinity, ...new Set(values));
    for (const value of values) members[value.toUpperCase()] = value;
  }
  setValues(initial);
  return { ...among(all), setValues, among };
}

export function describeValue(value: unknown): string {
  if (Array.isArray(value)) return `a list of ${figure(value.length)}`;
  if (isString(value)) {
    if (value !== '' && isBlank(value)) return 'only spaces';
    return value.length > 40 ? `text of ${figure(value.length)} characters` : JSON.stringify(value);
  }
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

export function mismatch(kind: Kind, value: unknown): string {
  return `must be ${kind.expected}, not ${describeValue(value)}`;
}

export function list(item: Kind, least = 0, most = MAX_LIST_LENGTH): Kind {
  const fits = (value: unknown): value is unknown[] =>
    Array.isArray(value) && value.length >= least && value.length <= most;
  const count = least === most ? `exactly ${most}` : `${least} to ${figure(most)}`;
  return {
    ...many(item),
    schema: { type: 'array', items: item.schema, minItems: least, maxItems: most },
    expected: `a list of ${count} entries`,
    accepts: fits,
    read(value, path, faults) {
      // The length is checked first, so that a flood of entries is never walked.
      if (!fits(value)) return isEmptyTable(value) ? [] : value;
      return value.map((sent, index) => {
        if (faults.length >= MAX_FAULTS) return sent;
        const field = `${path}.${index}`;
        const entry = item.read ? item.read(sent, field, faults) : sent;
        if (!item.accepts(entry)) faults.push({ field, message: mismatch(item, sent) });
        return entry;
      });
    },
  };
}

/** A list in a result, which has no limit to check. */
export function many(item: Kind): Kind {
  return {
    graphql: [item.graphql],
    schema: { type: 'array', items: item.schema },
    expected: 'a list',
    accepts: Array.isArray,
  };
}
