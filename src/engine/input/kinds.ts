import { isBoolean, isIn, isInt, isNumber, isString, matches, max, min } from 'class-validator';
import {
  MAX_LIST_LENGTH,
  MAX_NAME_LENGTH,
  MAX_TEXT_LENGTH,
  type Range,
} from '../../rules/limits.js';
import { distinct } from '../../rules/lists.js';
import type { Fault } from '../../rules/refusal.js';
import { figure, oneOf } from '../../rules/words.js';
import type { Game } from '../game.js';
import { MAX_FAULTS, MAX_INT } from '../limits.js';
import type { Dto } from './dto.js';

export type JsonSchema = Readonly<Record<string, unknown>>;

/** An enum. Its values may depend on the games that a host serves. */
export interface Enum {
  readonly name: string;
  readonly description: string;
  values(games: readonly Game[]): readonly string[];
}

/** One of several shapes, which each game brings. */
export interface Union {
  readonly name: string;
  readonly description: string;
  members(game: Game): readonly Dto[];
}

type Scalar = 'Int' | 'Float' | 'Boolean' | 'String' | 'ID' | 'JSON';

/** What a field holds, said once for GraphQL, OpenAPI and validation. */
export interface Kind {
  /** As GraphQL knows it. A list holds the kind of its items. */
  readonly type: Scalar | Enum | Union | Dto | [Kind];
  readonly schema: JsonSchema | ((games: readonly Game[]) => JsonSchema);
  /** Completes "must be …". */
  readonly expected: string;
  accepts(value: unknown): boolean;
  /** Turns a value as people send it into what they meant, and leaves any other as it is. */
  read?(value: unknown, path: string, faults: Fault[]): unknown;
}

export function schemaOf({ schema }: Kind, games: readonly Game[]): JsonSchema {
  return typeof schema === 'function' ? schema(games) : schema;
}

export function whole(least: number, most: number): Kind {
  return {
    type: 'Int',
    schema: { type: 'integer', minimum: least, maximum: most },
    expected: `a whole number from ${figure(least)} to ${figure(most)}`,
    accepts: (value) => isInt(value) && min(value, least) && max(value, most),
    read(value) {
      // A Swedish spreadsheet writes the typeset minus.
      const digits = isString(value) ? value.trim().replace('\u2212', '-') : '';
      // "5.000" is left to be refused, since it is five thousand in half of Europe.
      const meant = /^[+-]?\d+(\.00?)?$/.test(digits) ? Number(digits) : value;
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
  type: 'Float',
  schema: { type: 'number' },
  expected: 'a number',
  accepts: (value) => isNumber(value),
};

export const BOOLEAN: Kind = {
  type: 'Boolean',
  schema: { type: 'boolean' },
  expected: 'true or false',
  accepts: isBoolean,
  read(value) {
    const word = lowerCased(value);
    return word === 'true' || word === 'false' ? word === 'true' : value;
  },
};

export const STRING: Kind = {
  type: 'String',
  schema: { type: 'string' },
  expected: 'text',
  accepts: isString,
};

export const TIMESTAMP: Kind = { ...STRING, schema: { type: 'string', format: 'date-time' } };

/** What an army's field may hold. GraphQL has no union of scalars, so there it is one of its own. */
export const FIELD_VALUE: Kind = {
  type: 'JSON',
  schema: { anyOf: [STRING, INT, BOOLEAN, many(STRING)].map((kind) => schemaOf(kind, [])) },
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
    type: 'String',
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
  type: 'String',
  schema: { type: 'string', pattern: KEY_PATTERN.source },
  expected: '1 to 40 letters (A to Z), digits, hyphens and underscores',
  accepts: (value) => isString(value) && matches(value, KEY_PATTERN),
};

export const lowerCased = (value: unknown): unknown =>
  isString(value) ? value.trim().toLowerCase() : value;

/** The kind that takes only these values of an enum. */
export function among({ type }: Pick<Kind, 'type'>, values: readonly string[]): Kind {
  return {
    type,
    schema: { type: 'string', enum: values },
    expected: oneOf(values),
    accepts: (value) => isIn(value, values),
    read: lowerCased,
  };
}

/** An enum: lower case in REST, where case is ignored, and capitals in GraphQL. */
export function choice(name: string, description: string, values: readonly string[]): Kind {
  return among({ type: { name, description, values: () => values } }, values);
}

/** An enum whose values the games bring. It reads any name, which the battle's game then judges. */
export function gamesChoice(
  name: string,
  description: string,
  valuesOf: (game: Game) => readonly string[],
): Kind {
  const values: Enum['values'] = (games) => distinct(games.flatMap(valuesOf));
  return {
    ...NAME,
    type: { name, description, values },
    schema: (games) => ({ type: 'string', enum: values(games) }),
    expected: 'a name',
    read: lowerCased,
  };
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
    schema: (games) => ({ ...schemaOf(many(item), games), minItems: least, maxItems: most }),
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
    type: [item],
    schema: (games) => ({ type: 'array', items: schemaOf(item, games) }),
    expected: 'a list',
    accepts: Array.isArray,
  };
}
