import { createParamDecorator, type Type } from '@nestjs/common';
import {
  Args,
  Mutation,
  Query,
  Resolver,
  type ReturnTypeFunc,
  Subscription,
} from '@nestjs/graphql';
import { eventIn } from '../../engine/battle.js';
import { OrderAddressDto } from '../../engine/dto/address.dto.js';
import type { Message } from '../../engine/feed/feed.js';
import type { Game } from '../../engine/game.js';
import type { Dto } from '../../engine/input/dto.js';
import { mayBeEmpty, shape } from '../../engine/input/shapes.js';
import { FIND_BATTLES } from '../../engine/operations/battles.js';
import { IDEMPOTENCY_HELP } from '../../engine/operations/operation.js';
import { apiKeyIn, bearerTokenIn, given } from '../../engine/rest/call.js';
import { type GraphqlCall, graphqlCallOf } from '../../platform/graphql/context.js';
import { copiesAsked } from '../../platform/graphql/copies.js';
import { fieldOptions, graphqlTypeOf } from '../../platform/graphql/types.js';
import { RequestScope } from '../../platform/request-scope.js';
import { Dispatcher } from './dispatcher.js';
import { argumentsOf, inputArgumentOf, partsOf, type RootField } from './graphql-fields.js';

const TOKEN_HELP = "A battle's token. It wins over the Authorization header.";

const Call = createParamDecorator((_data, host) => graphqlCallOf(host));

const valueOf = (message: Message): unknown => message.value ?? eventIn(message);

function inputArgument(name: string, dto: Dto): ParameterDecorator {
  return Args(name, {
    type: () => dto,
    description: shape(dto).description,
    nullable: mayBeEmpty(dto),
  });
}

/** It stands in for a header. */
function credential(name: string, description: string): ParameterDecorator {
  return Args(name, { type: () => String, nullable: true, description });
}

function declareArguments(field: RootField, games: readonly Game[]): MethodDecorator {
  const {
    operation: { route, access, idempotent },
    input,
  } = field;
  const declarations = [
    ...[...argumentsOf(field)].map(([name, spec]) =>
      Args(name, { type: () => graphqlTypeOf(spec.kind, games), ...fieldOptions(spec) }),
    ),
    route.includes('{phase}') && inputArgument('at', OrderAddressDto),
    input && inputArgument(inputArgumentOf(field), input),
    access !== 'public' && credential('token', TOKEN_HELP),
    idempotent && credential('idempotencyKey', IDEMPOTENCY_HELP),
  ].filter((declaration) => typeof declaration === 'function');
  return (prototype, method) => {
    // They come after `@Call`, from which the resolver reads them all.
    for (const [index, declare] of declarations.entries()) declare(prototype, method, index + 1);
  };
}

function declareRoot(
  { operation, name, summary, returns }: RootField,
  games: readonly Game[],
): MethodDecorator {
  const { field, errors } = operation;
  const refusals = errors ? `\n\nIt can be refused with: ${errors.join(', ')}.` : '';
  const options = { name, description: `${summary}. ${operation.description}${refusals}` };
  const result = returns ? graphqlTypeOf(returns, games) : Boolean;
  const type: ReturnTypeFunc = () => result;
  if (field === 'mutation') return Mutation(type, options);
  if (field === 'subscription') return Subscription(type, { ...options, resolve: valueOf });
  return Query(type, { ...options, nullable: operation === FIND_BATTLES ? 'items' : undefined });
}

export function resolverOf(field: RootField, games: readonly Game[]): Type {
  @Resolver()
  class OperationResolver {
    constructor(private readonly dispatcher: Dispatcher) {}

    @declareRoot(field, games)
    @declareArguments(field, games)
    async answer(
      @Call() { args, context: { request, reply }, info }: GraphqlCall,
    ): Promise<unknown> {
      const call = {
        token: given(args.token) ?? bearerTokenIn(request),
        apiKey: apiKeyIn(request),
        // The header would give one key to every mutation of the request, and so skip all but one.
        idempotencyKey: given(args.idempotencyKey),
        ...partsOf(field, args),
      };
      const scope = RequestScope.of(request, reply);
      const answer = await this.dispatcher.dispatch(
        field.operation,
        call,
        scope,
        copiesAsked(info),
      );
      return field.returns ? answer : answer === null;
    }
  }
  return OperationResolver;
}
