import type { Operation } from '../../platform/endpoint.js';
import { shape } from '../../engine/input/shapes.js';
import { BattleDto } from '../../engine/dto/battle.dto.js';
import { AddedHeroDto } from '../../engine/dto/party.dto.js';

const COMMAND = { returns: shape(BattleDto), idempotent: true };

export const ADD_HERO: Operation = {
  name: 'addHero',
  summary: 'Add a hero to an army',
  description: "Answers with the hero's token. A retry with the same key and token gets it again.",
  access: 'gm',
  returns: shape(AddedHeroDto),
  idempotent: true,
  errors: ['battle_finished', 'battle_full'],
};

export const REMOVE_HERO: Operation = {
  ...COMMAND,
  name: 'removeHero',
  summary: 'Remove a hero',
  description: 'Its token and its standing deed go with it.',
  access: 'gm',
  errors: ['battle_full'],
};

export const PROPOSE_DEED: Operation = {
  ...COMMAND,
  name: 'proposeDeed',
  summary: "Propose a hero's deed",
  description:
    "In any phase, by the hero, its army or the game master. It replaces the hero's standing " +
    "deed. Where `bonuses` is `trusted` it is granted at once. The army's next tactics or attack " +
    'roll spends it.',
  access: 'player',
  errors: ['deed_closed', 'not_awaited', 'battle_finished', 'battle_full', 'bad_faces'],
};

export const RULE_ON_DEED: Operation = {
  ...COMMAND,
  name: 'ruleOnDeed',
  summary: 'Grant or refuse a deed',
  description: 'It lands only on the deed addressed, and never on one that has replaced it.',
  access: 'gm',
  errors: ['deed_closed', 'battle_finished', 'battle_full', 'illegal_order', 'bad_faces'],
};

export const WITHDRAW_DEED: Operation = {
  ...COMMAND,
  name: 'withdrawDeed',
  summary: 'Withdraw a deed',
  description: 'By whoever may propose it. Once it is rolled, only by the game master.',
  access: 'player',
  errors: ['deed_closed', 'battle_finished', 'battle_full'],
};

export const ADD_NOTE: Operation = {
  ...COMMAND,
  name: 'addNote',
  summary: 'Tell a part of the story',
  description: 'It goes in the log and the report, also after the end, and outlasts any rewind.',
  access: 'player',
  errors: ['battle_full'],
};
