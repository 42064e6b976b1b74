import type { OrderAddress } from '../../rules/battle/orders.js';
import type { AddressDto } from '../dto/address.dto.js';
import { ORDER, PLAN } from '../dto/kinds.js';
import { orderDtoOf } from '../game.js';
import { read } from '../input/shapes.js';
import { commanding, TAGS } from './operation.js';

const PLANS = {
  'A whole round of Exalted': {
    rounds: [
      {
        round: 1,
        valor: { successes: 2 },
        conviction: { successes: 2 },
        compassion: { black: 1 },
        temperance: {},
        objective: {},
      },
      { round: 2, tactics: { channel: 'valor' } },
    ],
  },
  'No plan': {},
};

const addressIn = ({ round, phase, army }: AddressDto): OrderAddress => ({ round, phase, army });

export const SUBMIT_ORDER = commanding('seal', {
  name: 'submitOrder',
  summary: "Seal an army's order",
  description:
    'It replaces the order that the army has already sealed, if any. The last order in resolves ' +
    'the phase. Sending the order that stood in a past phase succeeds and does nothing.',
  errors: [
    'phase_not_open',
    'phase_closed',
    'not_awaited',
    'battle_finished',
    'battle_full',
    'illegal_order',
    'bad_faces',
  ],
  tag: TAGS.battles,
  route: 'PUT /v1/battles/{id}/rounds/{round}/{phase}/{army}',
  body: ORDER,
  command: ({ path, body }, game) => ({
    at: addressIn(path),
    order: read(orderDtoOf(game, path), body),
  }),
});

export const WITHDRAW_ORDER = commanding('withdraw', {
  name: 'withdrawOrder',
  summary: 'Take back a sealed order',
  description: 'Nobody reads it, and the army is awaited again. It works only in the open phase.',
  errors: ['phase_not_open', 'phase_closed', 'not_awaited', 'battle_finished', 'battle_full'],
  tag: TAGS.battles,
  route: 'DELETE /v1/battles/{id}/rounds/{round}/{phase}/{army}',
  command: ({ path }) => ({ at: addressIn(path) }),
});

export const GIVE_PLAN = commanding('plan', {
  name: 'givePlan',
  summary: "Give an army's orders ahead",
  description:
    "It replaces the army's plan, for this round and the next. An order for the open phase is " +
    'sealed at once, and each other when its phase opens and awaits the army. One that is illegal ' +
    'by then is dropped with all after it. A plan is as secret as a sealed order.',
  errors: SUBMIT_ORDER.errors,
  tag: TAGS.battles,
  route: 'PUT /v1/battles/{id}/armies/{army}/plan',
  body: PLAN,
  examples: PLANS,
  command: ({ path: { army }, body }, { plan }) => ({
    army,
    rounds: read(plan, body).rounds ?? [],
  }),
});

export const CONCEDE = commanding('concede', {
  name: 'concede',
  summary: 'Concede for an army',
  description: 'If the battle goes on, orders that name targets are asked of everyone again.',
  errors: ['not_awaited', 'battle_finished', 'battle_full'],
  tag: TAGS.battles,
  route: 'PUT /v1/battles/{id}/armies/{army}/concession',
  command: ({ path: { army } }) => ({ army }),
});
