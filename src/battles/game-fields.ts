import type { Type } from '@nestjs/common';
import { Args } from '@nestjs/graphql';
import { MutationField } from '../platform/graphql/root-fields.js';
import { shape } from '../platform/shapes/shapes.js';
import { capitalized } from '../rules/words.js';
import { OrderAddressDto } from './dto/address.dto.js';
import { SUBMIT_ORDER } from './operations.js';

/** GraphQL has no union of inputs, so each phase has a mutation of its own. */
export function OrderField(phase: string, battle: Type): MethodDecorator {
  return MutationField({
    ...SUBMIT_ORDER,
    name: `submit${capitalized(phase)}`,
    summary: `Seal an army's order for the ${phase} phase`,
    returns: shape(battle),
  });
}

export function At(): ParameterDecorator {
  return Args('at', {
    type: () => OrderAddressDto,
    description: shape(OrderAddressDto).description,
  });
}
