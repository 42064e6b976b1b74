import { SetMetadata, type Type } from '@nestjs/common';
import {
  Args,
  Mutation,
  Query,
  type ReturnTypeFunc,
  Subscription,
  type SubscriptionOptions,
} from '@nestjs/graphql';
import { ACCESS_RULE, IDEMPOTENCY_HELP, TOKEN_HELP } from '../access.js';
import type { Operation } from '../endpoint.js';
import { mayBeEmpty, shape } from '../../engine/input/shapes.js';

interface FieldOptions {
  readonly name: string;
  readonly description: string;
  readonly nullable?: 'items';
}

type Declare = (returns: ReturnTypeFunc, options: FieldOptions) => MethodDecorator;

function rootField(declare: Declare, operation: Operation, nullable?: 'items'): MethodDecorator {
  const { name, summary, access, returns, idempotent, errors } = operation;
  const refusals = errors ? `\n\nIt can be refused with: ${errors.join(', ')}.` : '';
  const description = `${summary}. ${operation.description}${refusals}`;
  const credentials = {
    ...(access !== 'public' && { token: TOKEN_HELP }),
    ...(idempotent && { idempotencyKey: IDEMPOTENCY_HELP }),
  };

  return (prototype, method, descriptor) => {
    // These arguments stand in for headers. The guard reads them, so no resolver names them.
    const { length } = descriptor.value as () => unknown;
    Object.entries(credentials).forEach(([argument, help], index) => {
      const options = { type: () => String, nullable: true, description: help };
      Args(argument, options)(prototype, method, length + index);
    });
    SetMetadata(ACCESS_RULE, access)(prototype, method, descriptor);
    const type: ReturnTypeFunc = () => returns?.graphql ?? Boolean;
    declare(type, { name, description, nullable })(prototype, method, descriptor);
  };
}

export function QueryField(operation: Operation, nullable?: 'items'): MethodDecorator {
  return rootField(Query, operation, nullable);
}

export function MutationField(operation: Operation): MethodDecorator {
  return rootField(Mutation, operation);
}

/** `resolve` turns each thing that the method's iterator yields into the field's value. */
export function SubscriptionField(
  operation: Operation,
  resolve: SubscriptionOptions['resolve'],
): MethodDecorator {
  const declare: Declare = (type, options) => Subscription(type, { ...options, resolve });
  return rootField(declare, operation);
}

/** The argument that stands for a REST body. It may be left out if all of its fields may. */
export function InputArg(dto: Type, name = 'input'): ParameterDecorator {
  const input = shape(dto);
  return Args(name, {
    type: () => dto,
    description: input.description,
    nullable: mayBeEmpty(input),
  });
}
