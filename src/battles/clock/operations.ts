import type { Operation } from '../../platform/endpoint.js';
import { shape } from '../../engine/input/shapes.js';
import { BattleDto } from '../../engine/dto/battle.dto.js';

export const SET_TURN_LIMIT: Operation = {
  name: 'setTurnLimit',
  summary: 'Set a turn limit',
  description:
    'The clock runs only while one person waits on another. At the `deadline`, the doctrine ' +
    "gives the awaited orders, on the server's dice. A new limit starts the clock afresh.",
  access: 'gm',
  returns: shape(BattleDto),
  idempotent: true,
  errors: ['battle_full'],
};

export const REMOVE_TURN_LIMIT: Operation = {
  ...SET_TURN_LIMIT,
  name: 'removeTurnLimit',
  summary: 'Remove the turn limit',
  description: 'The battle then waits for as long as it takes.',
};
