import type { ExaltedBattle, Schemas } from 'warcouncil/client';
import type { Game } from '../game.js';
import { CompassionForm, ConvictionForm, TemperanceForm, ValorForm } from './allocation-forms.js';
import { DEEDS } from './deeds.js';
import { Dice } from './dice.js';
import './exalted.css';
import { Ledger } from './ledger.js';
import { PLANS } from './plans.js';
import { CasualtyForm, ObjectiveForm } from './roll-forms.js';
import { TacticsForm } from './tactics-form.js';
import { clausesOf, gistOf, tellMove } from './wording.js';

export const EXALTED: Game<ExaltedBattle, Schemas['ExaltedDeedCheck']> = {
  ruleset: 'exalted',
  name: 'Exalted',
  blurb:
    'A duel of two tacticians. Roll a pool, then outguess the enemy as you spend it on Valor, Conviction, Compassion and Temperance.',
  phases: {
    tactics: {
      Form: TacticsForm,
      task: 'roll tactics',
      then: 'the successes are spent, Valor first',
    },
    valor: { Form: ValorForm, task: 'spend on Valor', then: 'Conviction, towards the objective' },
    conviction: {
      Form: ConvictionForm,
      task: 'spend on Conviction',
      then: 'Compassion, to spare the troops',
    },
    compassion: {
      Form: CompassionForm,
      task: 'spend on Compassion',
      then: 'Temperance, to thwart the enemy',
    },
    temperance: {
      Form: TemperanceForm,
      task: 'spend on Temperance',
      then: 'both armies roll for casualties',
    },
    casualty: { Form: CasualtyForm, task: 'roll for casualties', then: 'the Objective rolls' },
    objective: {
      Form: ObjectiveForm,
      task: 'pursue the objective',
      then: 'a new round, if nobody has won',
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
