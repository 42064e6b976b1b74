import { type DocumentNode, Kind, type SelectionSetNode, visit } from 'graphql';
import { figure } from '../../rules/words.js';
import { invalidInput, type Problem } from '../../engine/problem.js';

export const GRAPHQL_LIMITS = {
  tokens: 4000,
  /** Each error counts the lines before it. */
  lines: 5000,
  /** The standard introspection query is 15 deep. */
  depth: 16,
  selections: 2500,
  fragments: 100,
  rootFields: 100,
  /** Under one root field, where each alias repeats the work of a whole result. */
  nestedAliases: 15,
  /** Likewise under one root field. The answer repeats them for each of its objects. */
  aliasCharacters: 500,
  /** Refused before the first, since a later refusal would lose the tokens of those before it. */
  creations: 20,
  /** Validation compares the fields that share a name. All fields of all events must fit. */
  repeatedPairs: 7500,
  variableDepth: 10,
  variableObjects: 3000,
  variableKeys: 500,
  /** A body has no room for more, unless a variable is used again. */
  variableValues: 140_000,
} as const;

/** Comparing arguments costs about this many times as much as comparing names. */
const ARGUMENTS_WEIGHT = 100;

function past(field: string, limit: number, what: string): Problem {
  return invalidInput([
    { field, message: `may have at most ${figure(limit)} ${what}: split it up` },
  ]);
}

function counter(field: string, limit: number, what: string): (amount?: number) => void {
  let count = 0;
  return (amount = 1) => {
    count += amount;
    if (count > limit) throw past(field, limit, what);
  };
}

export function checkLineCount(query: string): void {
  const { lines } = GRAPHQL_LIMITS;
  if (query.split(/\r\n?|\n/, lines + 1).length > lines) throw past('query', lines, 'lines');
}

/**
 * Measures a document with its fragments spread. It runs before validation, not as one of its
 * rules, because validation itself takes seconds on a small document that repeats a field.
 */
export function checkDocumentLimits({ definitions }: DocumentNode): void {
  const limits = GRAPHQL_LIMITS;
  const fragments = definitions.filter((node) => node.kind === Kind.FRAGMENT_DEFINITION);
  if (fragments.length > limits.fragments) throw past('query', limits.fragments, 'fragments');

  const countSelection = counter('query', limits.selections, 'selections, with fragments spread');
  const countPairs = counter('query', limits.repeatedPairs, 'pairs of repeated fields');
  const repeats = new Map<string, number>();
  const spread = new Set<unknown>();
  let countRootField: () => void;
  let countAlias: () => void;
  let countAliasCharacters: (length: number) => void;
  let countCreation: () => void;

  function walk({ selections }: SelectionSetNode, path: string, depth: number): void {
    if (depth > limits.depth) throw past('query', limits.depth, 'levels');
    for (const node of selections) {
      countSelection();
      if (node.kind === Kind.INLINE_FRAGMENT) {
        walk(node.selectionSet, path, depth);
      } else if (node.kind === Kind.FRAGMENT_SPREAD) {
        const fragment = fragments.find(({ name }) => name.value === node.name.value);
        spread.add(fragment);
        if (fragment) walk(fragment.selectionSet, path, depth);
      } else {
        if (depth === 1) {
          countRootField();
          if (/^(create\w+Battle|begin\w+Sequel)$/.test(node.name.value)) countCreation();
          countAlias = counter('query', limits.nestedAliases, 'aliases under one root field');
          countAliasCharacters = counter(
            'query',
            limits.aliasCharacters,
            'characters of aliases under one root field',
          );
        } else if (node.alias) {
          countAlias();
          countAliasCharacters(node.alias.value.length);
        }

        const here = `${path}.${(node.alias ?? node.name).value.slice(0, 100)}`;
        const earlier = repeats.get(here) ?? 0;
        repeats.set(here, earlier + 1);
        countPairs(node.arguments?.length ? earlier * ARGUMENTS_WEIGHT : earlier);
        if (node.selectionSet) walk(node.selectionSet, here, depth + 1);
      }
    }
  }

  const operations = definitions.filter((node) => node.kind === Kind.OPERATION_DEFINITION);
  [...operations, ...fragments].forEach((definition, index) => {
    if (spread.has(definition)) return;
    countRootField = counter('query', limits.rootFields, 'root fields, aliases included');
    countCreation = counter('query', limits.creations, 'new battles');
    walk(definition.selectionSet, String(index), 1);
  });
}

export type VariableUses = ReadonlyMap<string, number>;

export function variableUses(document: DocumentNode): VariableUses {
  const uses = new Map<string, number>();
  visit(document, {
    VariableDefinition: () => false,
    Variable({ name }) {
      uses.set(name.value, (uses.get(name.value) ?? 0) + 1);
    },
  });
  return uses;
}

/**
 * graphql-js coerces all of the variables before any of our own limits can apply, and each use of
 * one is then read afresh.
 */
export function checkVariableLimits(variables: unknown, uses: VariableUses): void {
  const { variableDepth, variableObjects, variableKeys, variableValues } = GRAPHQL_LIMITS;
  const countObjects = counter('variables', variableObjects, 'objects and lists, each use counted');
  const countValues = counter('variables', variableValues, 'values, each use counted');

  function walk(value: unknown, depth: number, times: number): void {
    if (typeof value !== 'object' || value === null) return;
    if (depth > variableDepth) throw past('variables', variableDepth, 'levels');
    const entries = Array.isArray(value) ? value : Object.values(value);
    if (!Array.isArray(value) && entries.length > variableKeys) {
      throw past('variables', variableKeys, 'keys in one object');
    }
    countObjects(times);
    countValues(times * entries.length);
    for (const entry of entries) walk(entry, depth + 1, times);
  }
  const given = Object(variables) as Readonly<Record<string, unknown>>;
  for (const [name, times] of uses) walk(given[name], 1, times);
}
