import {
  type DocumentNode,
  getOperationAST,
  GraphQLError,
  type GraphQLSchema,
  OperationTypeNode,
  parse,
  validate,
} from 'graphql';
import { LRUCache } from 'lru-cache';
import { invalidInput } from '../../engine/problem.js';
import { documentProblem } from './errors.js';
import {
  checkDocumentLimits,
  checkLineCount,
  checkVariableLimits,
  GRAPHQL_LIMITS,
  type VariableUses,
  variableUses,
} from './limits.js';

const MAX_ERRORS = 10;
const CACHED_CHARACTERS = 500_000;

function parseWithinLimits(query: string): DocumentNode {
  checkLineCount(query);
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

export function isSubscription(document: DocumentNode, operationName: unknown): boolean {
  const name = typeof operationName === 'string' ? operationName : null;
  return getOperationAST(document, name)?.operation === OperationTypeNode.SUBSCRIPTION;
}

interface Admitted {
  readonly document: DocumentNode;
  readonly uses: VariableUses;
}

/** The one gate that a document and its variables pass, over HTTP or a WebSocket. */
export class Documents {
  readonly #valid = new LRUCache<string, Admitted>({
    maxSize: CACHED_CHARACTERS,
    sizeCalculation: (_admitted, query) => query.length,
  });

  constructor(private readonly schema: GraphQLSchema) {}

  admit(query: string, variables: unknown): DocumentNode {
    const { document, uses } = this.#valid.get(query) ?? this.#validated(query);
    checkVariableLimits(variables, uses);
    return document;
  }

  #validated(query: string): Admitted {
    const document = parseWithinLimits(query);
    const errors = validate(this.schema, document, undefined, { maxErrors: MAX_ERRORS });
    if (errors.length > 0) throw documentProblem(errors.slice(0, MAX_ERRORS), document);
    const admitted = { document, uses: variableUses(document) };
    this.#valid.set(query, admitted);
    return admitted;
  }
}
