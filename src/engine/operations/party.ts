import { DEED_PROPOSAL, DEED_RULING } from '../dto/kinds.js';
import {
  AddedHeroDto,
  HeroPatchDto,
  NewHeroInputDto,
  NoteInputDto,
  ReadyInputDto,
} from '../dto/party.dto.js';
import { viewIn } from '../host/host.js';
import { issuedTokens } from '../host/execute.js';
import { read, shape } from '../input/shapes.js';
import { heroSeat } from '../seats.js';
import { battlePath } from '../view.js';
import { commanding, TAGS } from './operation.js';

const PROPOSALS = {
  'A clever deed': { hero: 'jade', text: 'Cuts the rope bridge' },
  'A risky one, in Exalted': {
    hero: 'jade',
    text: 'Duels their champion',
    check: { dice: 8, difficulty: 3 },
  },
};

const RULINGS = { Grant: { granted: true, worth: 3 }, Refuse: { granted: false } };

export const ADD_HERO = commanding('addHero', {
  name: 'addHero',
  summary: 'Add a hero to an army',
  description:
    "Answers with the hero's token, unless its key has one in the campaign. A retry with the same key and token gets it again.",
  errors: ['battle_finished', 'battle_full'],
  tag: TAGS.party,
  route: 'POST /v1/battles/{id}/heroes',
  body: NewHeroInputDto,
  returns: shape(AddedHeroDto),
  location: ({ battle }: AddedHeroDto, { body }) =>
    `${battlePath(battle.id)}/heroes/${(body as NewHeroInputDto).key}`,
  command: ({ body: { army, ...hero } }) => ({ army, hero }),
  async answer(executed, { army, hero }, host) {
    const { heroes } = await issuedTokens(host, executed, [heroSeat(army, hero.key)]);
    return { battle: viewIn(host, executed.battle.record), token: heroes[0]?.token ?? null };
  },
});

export const PATCH_HERO = commanding('patchHero', {
  name: 'patchHero',
  summary: 'Change a hero',
  description:
    'It changes only the fields given, also after the end, and outlasts any rewind. A hero who ' +
    'moves to another army keeps its token, and loses its standing deed.',
  errors: ['battle_full'],
  tag: TAGS.party,
  route: 'PATCH /v1/battles/{id}/heroes/{hero}',
  body: HeroPatchDto,
  examples: { Healed: { condition: 'fit', note: 'A night with the healers' } },
  command: ({ path: { hero }, body: patch }) => ({ hero, patch }),
});

export const MARK_READY = commanding('ready', {
  name: 'markReady',
  summary: 'Say that a hero is ready for the round',
  description:
    'An army with a doctrine holds its order until its heroes are ready, and their deeds ruled on. ' +
    'From the game master with no `hero`, it moves the round on. A past round changes nothing.',
  errors: ['phase_not_open', 'not_awaited', 'battle_finished', 'battle_full'],
  tag: TAGS.party,
  route: 'PUT /v1/battles/{id}/rounds/{round}/ready',
  body: ReadyInputDto,
  examples: { 'The game master moves the round on': {} },
  command: ({ path: { round }, body: { hero } }) => ({ round, hero }),
});

export const REMOVE_HERO = commanding('removeHero', {
  name: 'removeHero',
  summary: 'Remove a hero',
  description: 'Its standing deed goes with it, and its token stops working in the whole campaign.',
  errors: ['battle_full'],
  tag: TAGS.party,
  route: 'DELETE /v1/battles/{id}/heroes/{hero}',
  command: ({ path: { hero } }) => ({ hero }),
});

export const PROPOSE_DEED = commanding('proposeDeed', {
  name: 'proposeDeed',
  summary: "Propose a hero's deed",
  description:
    "In any phase, by the hero, its army or the game master. It replaces the hero's standing " +
    "deed. Where `bonuses` is `trusted` it is granted at once. The army's next tactics or attack " +
    'roll spends it.',
  errors: [
    'deed_closed',
    'not_awaited',
    'battle_finished',
    'battle_full',
    'illegal_order',
    'bad_faces',
  ],
  tag: TAGS.party,
  route: 'POST /v1/battles/{id}/deeds',
  body: DEED_PROPOSAL,
  examples: PROPOSALS,
  command: ({ body }, { deeds }) => ({ proposal: read(deeds.proposal, body) }),
});

export const RULE_ON_DEED = commanding('ruleOnDeed', {
  name: 'ruleOnDeed',
  summary: 'Grant or refuse a deed',
  description: 'It lands only on the deed addressed, and never on one that has replaced it.',
  errors: ['deed_closed', 'battle_finished', 'battle_full', 'illegal_order', 'bad_faces'],
  tag: TAGS.party,
  route: 'PUT /v1/battles/{id}/deeds/{deed}/ruling',
  body: DEED_RULING,
  examples: RULINGS,
  command: ({ path: { deed }, body }, { deeds }) => ({ deed, ruling: read(deeds.ruling, body) }),
});

export const WITHDRAW_DEED = commanding('withdrawDeed', {
  name: 'withdrawDeed',
  summary: 'Withdraw a deed',
  description: 'By whoever may propose it. Once it is rolled, only by the game master.',
  errors: ['deed_closed', 'battle_finished', 'battle_full'],
  tag: TAGS.party,
  route: 'DELETE /v1/battles/{id}/deeds/{deed}',
  command: ({ path: { deed } }) => ({ deed }),
});

export const ADD_NOTE = commanding('addNote', {
  name: 'addNote',
  summary: 'Tell a part of the story',
  description: 'It goes in the log and the report, also after the end, and outlasts any rewind.',
  errors: ['battle_full'],
  tag: TAGS.party,
  route: 'POST /v1/battles/{id}/notes',
  body: NoteInputDto,
  command: ({ body }) => body,
});
