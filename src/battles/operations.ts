import type { Operation } from '../platform/endpoint.js';
import { many } from '../engine/input/kinds.js';
import { shape } from '../engine/input/shapes.js';
import { BattleDto, BattleListDto } from '../engine/dto/battle.dto.js';
import { SEQUEL } from '../engine/dto/kinds.js';
import { AddedArmyDto, NewTokenDto, SeatDto } from '../engine/dto/seat.dto.js';

const BATTLE = shape(BattleDto);

export const GET_BATTLE: Operation = {
  name: 'battle',
  summary: 'Read a battle',
  description: 'It is the same for every viewer, and `awaiting` says who must do what next.',
  access: 'spectator',
  returns: BATTLE,
};

export const GET_SEAT: Operation = {
  name: 'seat',
  summary: "Read the caller's seat",
  description:
    'Says what the token may do, and shows an army and its heroes their own sealed order.',
  access: 'spectator',
  returns: shape(SeatDto),
};

export const GET_SEQUEL: Operation = {
  name: 'sequel',
  summary: 'Read the setup of the next battle',
  description:
    'Each army that was not destroyed and did not surrender, with its men, its heroes and what ' +
    'its commander has left to spend. Objectives and ground stay behind.',
  access: 'spectator',
  returns: SEQUEL,
};

export const LIST_BATTLES: Operation = {
  name: 'listBattles',
  summary: "List an API key's battles",
  description: 'Newest first. It needs an API key, so a host that has none cannot list.',
  access: 'integrator',
  returns: shape(BattleListDto),
  errors: ['unavailable'],
};

export const FIND_BATTLES: Operation = {
  name: 'battles',
  summary: 'Read the battles that an app holds tokens of',
  description: 'In the order asked, with null for each that is gone or whose token is not good.',
  // Each ref brings its own token.
  access: 'public',
  returns: many(BATTLE),
};

export const SUBMIT_ORDER: Operation = {
  name: 'submitOrder',
  summary: "Seal an army's order",
  description:
    'It replaces the order that the army has already sealed, if any. The last order in resolves ' +
    'the phase. Sending the order that stood in a past phase succeeds and does nothing.',
  access: 'army',
  returns: BATTLE,
  idempotent: true,
  errors: [
    'phase_not_open',
    'phase_closed',
    'not_awaited',
    'battle_finished',
    'battle_full',
    'illegal_order',
    'bad_faces',
  ],
};

export const WITHDRAW_ORDER: Operation = {
  name: 'withdrawOrder',
  summary: 'Take back a sealed order',
  description: 'Nobody reads it, and the army is awaited again. It works only in the open phase.',
  access: 'army',
  returns: BATTLE,
  idempotent: true,
  errors: ['phase_not_open', 'phase_closed', 'not_awaited', 'battle_finished', 'battle_full'],
};

export const CONCEDE: Operation = {
  name: 'concede',
  summary: 'Concede for an army',
  description: 'If the battle goes on, orders that name targets are asked of everyone again.',
  access: 'army',
  returns: BATTLE,
  idempotent: true,
  errors: ['not_awaited', 'battle_finished', 'battle_full'],
};

export const PATCH_ARMY: Operation = {
  name: 'patchArmy',
  summary: 'Change an army',
  description:
    'A merge patch: it changes only the fields given, and null restores a default. Unless it ' +
    "changes only names, it unseals that army's order, and any other that it makes illegal.",
  access: 'gm',
  returns: BATTLE,
  idempotent: true,
  errors: ['battle_finished', 'battle_full', 'illegal_order'],
};

export const ADD_ARMY: Operation = {
  name: 'addArmy',
  summary: 'Bring an army into a battle',
  description:
    'It fights from the open attack phase, or else the next. A rewind to before it removes it ' +
    'and its tokens. A retry with the same key and token gets the same tokens.',
  access: 'gm',
  returns: shape(AddedArmyDto),
  idempotent: true,
  errors: ['battle_finished', 'battle_full', 'illegal_order'],
};

export const END_BATTLE: Operation = {
  name: 'endBattle',
  summary: 'End a battle by a ruling',
  description: 'The winner is a side, or null for a draw.',
  access: 'gm',
  returns: BATTLE,
  idempotent: true,
  errors: ['battle_finished', 'illegal_order'],
};

export const REWIND: Operation = {
  name: 'rewind',
  summary: "Go back to a phase's opening",
  description:
    'It undoes everything since but tokens, heroes, notes and the turn limit, also in a finished battle, and ' +
    "puts back the deeds that the phase's roll spent. The log keeps it all, and the server's dice " +
    'do not change.',
  access: 'gm',
  returns: BATTLE,
  idempotent: true,
  errors: ['phase_not_open', 'battle_full'],
};

export const REPLACE_TOKEN: Operation = {
  name: 'replaceToken',
  summary: "Replace a seat's token",
  description:
    "The old token stops working, and its streams end. The game master's old token lasts until " +
    'the new one is first used, so a lost answer locks nobody out.',
  access: 'gm',
  returns: shape(NewTokenDto),
  // A full battle does not refuse this, but clients generated from 1.0.0 name the answer.
  errors: ['battle_full'],
};

export const DELETE_BATTLE: Operation = {
  name: 'deleteBattle',
  summary: 'Delete a battle',
  description:
    'Removes the battle, its log and its tokens for good, unless the idempotency key is a used one.',
  access: 'gm',
  returns: null,
  idempotent: true,
};
