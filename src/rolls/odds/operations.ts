import type { Type } from '@nestjs/common';
import type { Operation } from '../../platform/endpoint.js';
import { shape } from '../../engine/input/shapes.js';
import { ForecastDto } from './forecast.dto.js';

export function exactOdds(
  name: string,
  summary: string,
  description: string,
  result: Type,
): Operation {
  return { name, summary, description, access: 'guest', returns: shape(result) };
}

export function forecasting(name: string, summary: string): Operation {
  return {
    name,
    summary,
    description:
      'Takes the setup that would start the battle, and fights it many times with nothing stored. ' +
      'Each army plays by its doctrine, or `balanced` if it has none. Hanging up stops the work.',
    access: 'guest',
    returns: shape(ForecastDto),
    errors: ['unavailable'],
  };
}
