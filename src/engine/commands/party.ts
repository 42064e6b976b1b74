import {
  type DeedRuling,
  type Proposal,
  proposeDeed,
  ruleOnDeed,
  withdrawDeed,
} from '../../rules/battle/party/deeds.js';
import { addHero, addNote, removeHero } from '../../rules/battle/party/heroes.js';
import { type HeroSetup, musterHero } from '../../rules/battle/party/party.js';
import { authorOf, heroSeat } from '../seats.js';
import { issuing, revokingDeparted } from '../tokens.js';
import { asDecided, handler } from './handler.js';

export const PARTY_COMMANDS = {
  addHero: handler<{ army: string; hero: HeroSetup }>({
    access: 'gm',
    grown: asDecided,
    decide: ({ army, hero }, { play }) => addHero(play, army, musterHero(hero)),
    tokens: ({ army, hero }, { tokenSource }) => issuing(tokenSource, [heroSeat(army, hero.key)]),
  }),

  removeHero: handler<{ hero: string }>({
    access: 'gm',
    needs: () => ({ tokens: true }),
    decide: ({ hero }, { ruleset, play }) => removeHero(ruleset, play, hero),
    tokens: (_command, { history, play }) => revokingDeparted(history.tokens, play.state),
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
