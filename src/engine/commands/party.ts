import {
  type DeedRuling,
  type Proposal,
  proposeDeed,
  ruleOnDeed,
  withdrawDeed,
} from '../../rules/battle/party/deeds.js';
import {
  addHero,
  addNote,
  type HeroPatch,
  patchHero,
  removeHero,
} from '../../rules/battle/party/heroes.js';
import { type HeroSetup, musterHero } from '../../rules/battle/party/party.js';
import { markReady } from '../../rules/battle/party/general.js';
import { authorOf, heroSeat } from '../seats.js';
import { issuingNew } from '../tokens.js';
import { asDecided, handler } from './handler.js';

export const PARTY_COMMANDS = {
  addHero: handler<{ army: string; hero: HeroSetup }>({
    access: 'gm',
    grown: asDecided,
    decide: ({ army, hero }, { play }) => addHero(play, army, musterHero(hero)),
    tokens: ({ army, hero }, { history, tokenSource }) =>
      issuingNew(history.tokens, tokenSource, [heroSeat(army, hero.key)]),
  }),

  patchHero: handler<{ hero: string; patch: HeroPatch }>({
    access: 'gm',
    grown: asDecided,
    decide: ({ hero, patch }, { ruleset, play }) => patchHero(ruleset, play, hero, patch),
  }),

  ready: handler<{ round: number; hero?: string }>({
    access: 'player',
    essential: ({ round, hero }, { ruleset, play, actor }) =>
      markReady(ruleset, play, authorOf(actor), round, hero) !== play,
    decide: ({ round, hero }, { ruleset, play, actor }) =>
      markReady(ruleset, play, authorOf(actor), round, hero),
  }),

  removeHero: handler<{ hero: string }>({
    access: 'gm',
    decide: ({ hero }, { ruleset, play }) => removeHero(ruleset, play, hero),
    tokens: ({ hero }, { history }) => ({
      revoked: history.tokens.filter((token) => token.hero === hero),
      issued: [],
    }),
  }),

  proposeDeed: handler<{ proposal: Proposal }>({
    access: 'player',
    grown: ({ deeds }, before) => ({
      ...before,
      deeds: deeds.map(
        (deed) =>
          before.deeds.find(({ id }) => id === deed.id) ?? { ...deed, roll: null, worth: 0 },
      ),
    }),
    decide: ({ proposal }, { ruleset, play, actor }) =>
      proposeDeed(ruleset, play, authorOf(actor), proposal),
  }),

  ruleOnDeed: handler<{ deed: number; ruling: DeedRuling }>({
    access: 'gm',
    decide: ({ deed, ruling }, { ruleset, play }) => ruleOnDeed(ruleset, play, deed, ruling),
  }),

  withdrawDeed: handler<{ deed: number }>({
    access: 'player',
    decide: ({ deed }, { ruleset, play, actor }) =>
      withdrawDeed(ruleset, play, authorOf(actor), deed),
  }),

  addNote: handler<{ text: string }>({
    access: 'player',
    decide: ({ text }, { play, actor }) => addNote(play, authorOf(actor), text),
  }),
};
