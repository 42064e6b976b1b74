import type { Operation } from '../../platform/endpoint.js';
import { shape } from '../../engine/input/shapes.js';
import { capitalized } from '../../rules/words.js';
import { BattleDto } from '../../engine/dto/battle.dto.js';
import { SUBMIT_ORDER } from '../operations.js';
import type { GameDefinition } from '../../engine/game.js';

export function creation({ ruleset: { title }, created }: GameDefinition): Operation {
  return {
    name: `create${title}Battle`,
    summary: `Start a battle of ${title}`,
    description:
      'Answers with the battle and a token for each seat. Keep the tokens: they are shown only ' +
      'once. Repeating the request creates another battle, unless it has a `creationKey`.',
    access: 'integrator',
    returns: shape(created),
    errors: ['creation_key_reused', 'battle_full', 'unavailable'],
  };
}

/** GraphQL has no union of inputs, so each phase has a mutation of its own. */
export function orderSubmission({ orderPrefix, battle }: GameDefinition, phase: string): Operation {
  return {
    ...SUBMIT_ORDER,
    name: orderPrefix + capitalized(phase),
    summary: `Seal an army's order for the ${phase} phase`,
    returns: shape(battle),
  };
}

/** Likewise each game has its own of a command whose input differs by game: `patchExaltedArmy`. */
export function inGame({ ruleset, battle }: GameDefinition, operation: Operation): Operation {
  return {
    ...operation,
    name: operation.name.replace(/[A-Z][a-z]+$/, `${ruleset.title}$&`),
    returns: operation.returns === shape(BattleDto) ? shape(battle) : operation.returns,
  };
}
