import type { OpenQuestBattle, Schemas } from 'warcouncil/client';
import type { Game } from '../game.js';
import { AttackForm } from './attack-form.js';
import { DEEDS } from './deeds.js';
import { Dice } from './dice.js';
import { Ledger } from './ledger.js';
import { MoraleForm, PLANS } from './morale-form.js';
import './openquest.css';
import { clausesOf, gistOf, tellMove } from './wording.js';

export const OPENQUEST: Game<OpenQuestBattle, Schemas['OpenQuestDeedCheck']> = {
  ruleset: 'openquest',
  name: 'OpenQuest',
  blurb:
    'A few rounds, for two armies or many. Stack your advantages, make one check, and hope that the ranks hold if it goes badly.',
  phases: {
    attack: { Form: AttackForm, task: 'attack', then: 'a beaten army checks morale' },
    morale: {
      Form: MoraleForm,
      task: 'check morale',
      then: 'a new round, if two sides still stand',
    },
  },
  deeds: DEEDS,
  plans: PLANS,
  gistOf,
  tellMove,
  clausesOf,
  Ledger,
  Dice,
};
