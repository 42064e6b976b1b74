import { MAX_ADVICE } from '../../platform/request-budget.js';
import type { Operation } from '../../platform/endpoint.js';
import { shape } from '../../engine/input/shapes.js';
import { AdviceDto } from '../../engine/dto/advice.dto.js';

export const GET_ADVICE: Operation = {
  name: 'advice',
  summary: 'Ask what the master would order',
  description:
    'How often the `master` doctrine would give each order for this army now. It follows from ' +
    'public facts alone, so any seat may ask about any army, and no sealed order changes it. It ' +
    `may improve between releases. One GraphQL request may ask ${MAX_ADVICE} times.`,
  access: 'spectator',
  returns: shape(AdviceDto),
  errors: ['not_awaited', 'battle_finished', 'unavailable'],
};
