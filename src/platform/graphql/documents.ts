import { type DocumentNode, GraphQLError, type GraphQLSchema, parse, validate } from 'graphql';
import { LRUCache } from 'lru-cache';
import { invalidInput } from '../problem.js';
import { documentProblem } from './errors.js';
import { checkDocumentLimits, GRAPHQL_LIMITS } from './limits.js';

const MAX_ERRORS = 10;
const CACHED_CHARACTERS = 500_000;

function parseWithinLimits(query: string): DocumentNode {
  try {
    const document = parse(query, { maxLexicalTokens: GRAPHQL_LIMITS.tokens });
    checkDocumentLimits(document);
    return document;
  } catch (error) {
    if (error instanceof GraphQLError) throw documentProblem([error]);
    // The parser recurses, and runs out of stack on thousands of brackets.
    if ((error as Error).name !== 'RangeError') throw error;
    throw invalidInput([{ field: 'query', message: 'is nested too deeply: flatten it' }]);
  }
}

/** The one gate that a document passes, over HTTP or a WebSocket. */
export class Documents {
  readonly #valid = new LRUCache<string, DocumentNode>({
    maxSize: CACHED_CHARACTERS,
    sizeCalculation: (_document, query) => query.length,
  });

  constructor(private readonly schema: GraphQLSchema) {}

  admit(query: string): DocumentNode {
    const known = this.#valid.get(query);
    if (known) return known;

    const document = parseWithinLimits(query);
    const errors = validate(this.schema, document, undefined, { maxErrors: MAX_ERRORS });
    if (errors.length > 0) throw documentProblem(errors.slice(0, MAX_ERRORS), document);
    this.#valid.set(query, document);
    return document;
  }
}
