import { ARMY_PATCH, RECRUIT } from '../dto/kinds.js';
import { RewindInputDto, RulingInputDto, TokenInputDto } from '../dto/referee.dto.js';
import { AddedArmyDto, NewTokenDto } from '../dto/tokens.dto.js';
import { TurnLimitInputDto } from '../dto/battle.dto.js';
import { viewIn } from '../host/host.js';
import { issuedTokens } from '../host/execute.js';
import { read, shape } from '../input/shapes.js';
import { Problem } from '../problem.js';
import { playerSeats } from '../seats.js';
import { tokenFor } from '../tokens.js';
import { battlePath } from '../view.js';
import { commanding, TAGS } from './operation.js';

const PATCH_EXAMPLES = {
  Reinforcements: { reinforcements: 400, note: 'Reinforcements came up the river' },
  'Hand an army to the service': { doctrine: 'master' },
  'Take it back': { doctrine: null },
};

const RECRUITS = {
  'Allies arrive': {
    key: 'numidia',
    side: 'rome',
    strength: 6000,
    commander: { tactics: 65, influence: 70 },
  },
};

export const PATCH_ARMY = commanding('patchArmy', {
  name: 'patchArmy',
  summary: 'Change an army',
  description:
    'A merge patch: it changes only the fields given, and null restores a default. Unless it ' +
    "changes only names, it unseals that army's order, and any other that it makes illegal.",
  errors: ['battle_finished', 'battle_full', 'illegal_order'],
  tag: TAGS.gameMaster,
  route: 'PATCH /v1/battles/{id}/armies/{army}',
  body: ARMY_PATCH,
  examples: PATCH_EXAMPLES,
  command({ path: { army }, body }, game) {
    const { note = null, ...patch } = read(game.patch, body);
    return { army, patch, note };
  },
});

export const ADD_ARMY = commanding('addArmy', {
  name: 'addArmy',
  summary: 'Bring an army into a battle',
  description:
    'It fights from the open attack phase, or else the next. A rewind to before it removes it ' +
    'and its tokens. A retry with the same key and token gets the same tokens.',
  errors: ['battle_finished', 'battle_full', 'illegal_order'],
  tag: TAGS.gameMaster,
  route: 'POST /v1/battles/{id}/armies',
  body: RECRUIT,
  examples: RECRUITS,
  returns: shape(AddedArmyDto),
  location: ({ battle }: AddedArmyDto) => battlePath(battle.id),
  command({ body }, { ruleset, recruit }) {
    if (recruit) return { recruit: read(recruit, body) };
    const detail = `No army can join a battle of ${ruleset.title}. Reinforce one that is in it.`;
    throw new Problem('illegal_order', detail);
  },
  answer: async (executed, { recruit }, host) => ({
    battle: viewIn(host, executed.battle.record),
    tokens: await issuedTokens(host, executed, playerSeats([recruit])),
  }),
});

export const END_BATTLE = commanding('end', {
  name: 'endBattle',
  summary: 'End a battle by a ruling',
  description: 'The winner is a side, or null for a draw.',
  errors: ['battle_finished', 'illegal_order'],
  tag: TAGS.gameMaster,
  route: 'PUT /v1/battles/{id}/outcome',
  body: RulingInputDto,
  command: ({ body: { winner, note = null } }) => ({ winner, note }),
});

export const REWIND = commanding('rewind', {
  name: 'rewind',
  summary: "Go back to a phase's opening",
  description:
    'It undoes everything since but tokens, heroes, notes and the turn limit, and puts back the ' +
    "deeds that the phase's roll spent. The log keeps it all. An active battle keeps its dice, " +
    'and a finished one is reopened under a new seed.',
  errors: ['phase_not_open', 'battle_full'],
  tag: TAGS.gameMaster,
  route: 'POST /v1/battles/{id}/rewinds',
  body: RewindInputDto,
  command: ({ body: to }) => ({ to }),
});

export const REPLACE_TOKEN = commanding('replaceToken', {
  name: 'replaceToken',
  summary: "Replace a seat's token",
  description:
    "The old token stops working, and its streams end. The game master's old token lasts until " +
    'the new one is first used, so a lost answer locks nobody out.',
  // A full battle does not refuse this, but clients generated from 1.0.0 name the answer.
  errors: ['battle_full'],
  tag: TAGS.gameMaster,
  route: 'POST /v1/battles/{id}/tokens',
  body: TokenInputDto,
  returns: shape(NewTokenDto),
  // A repeat makes another token, since the caller's own may be the one that it replaces.
  idempotent: false,
  command: ({ body: seat }) => ({ seat }),
  answer: ({ tokenSource }, { seat: { role, army = null, hero = null } }) => ({
    token: tokenFor(tokenSource, { role, army, hero }),
  }),
});

export const DELETE_BATTLE = commanding('delete', {
  name: 'deleteBattle',
  summary: 'Delete a battle',
  description:
    'Removes the battle, its log and the tokens that open no other for good, unless the idempotency key is a used one.',
  tag: TAGS.gameMaster,
  route: 'DELETE /v1/battles/{id}',
  returns: null,
  command: () => ({}),
  answer: ({ repeated, battle }, _command, host) => (repeated ? viewIn(host, battle.record) : null),
});

export const SET_TURN_LIMIT = commanding('setTurnLimit', {
  name: 'setTurnLimit',
  summary: 'Set a turn limit',
  description:
    'The clock runs only while one person waits on another. At the `deadline`, the doctrine ' +
    "gives the awaited orders, on the server's dice. A new limit starts the clock afresh.",
  errors: ['battle_full'],
  tag: TAGS.pace,
  route: 'PUT /v1/battles/{id}/turn-limit',
  body: TurnLimitInputDto,
  command: ({ body: limit }) => ({ limit }),
});

export const REMOVE_TURN_LIMIT = commanding('setTurnLimit', {
  name: 'removeTurnLimit',
  summary: 'Remove the turn limit',
  description: 'The battle then waits for as long as it takes.',
  errors: ['battle_full'],
  tag: TAGS.pace,
  route: 'DELETE /v1/battles/{id}/turn-limit',
  command: () => ({ limit: null }),
});
