import type { Operation } from '../../platform/endpoint.js';
import { shape } from '../../engine/input/shapes.js';
import { BattleDto } from '../../engine/dto/battle.dto.js';
import { SUBMIT_ORDER } from '../operations.js';

export const GIVE_PLAN: Operation = {
  name: 'givePlan',
  summary: "Give an army's orders ahead",
  description:
    "It replaces the army's plan, for this round and the next. An order for the open phase is " +
    'sealed at once, and each other when its phase opens and awaits the army. One that is illegal ' +
    'by then is dropped with all after it. A plan is as secret as a sealed order.',
  access: 'army',
  returns: shape(BattleDto),
  idempotent: true,
  errors: SUBMIT_ORDER.errors,
};
