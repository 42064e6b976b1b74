import { MAX_HEROES } from '../limits.js';
import type { CommonEvent } from './events.js';
import { heroesOf } from './party/roster.js';
import type { Ruleset } from './ruleset.js';
import type { Army, BattleState, Setup } from './state.js';

export interface SequelBegun extends CommonEvent {
  /** The new battle's id. */
  readonly sequel: string;
}

export function sequelBegun(sequel: string, name?: string): SequelBegun {
  const summary = `The campaign goes on${name === undefined ? ' in a new battle' : `: ${name}`}.`;
  return { type: 'sequel_begun', army: null, summary, sequel };
}

/** An army that surrendered is freed if its side won. */
function goesOn({ status, side }: Army, { outcome }: BattleState): boolean {
  return status !== 'destroyed' && (status !== 'surrendered' || side === outcome?.winner);
}

/** The setup of the next battle, where `recovered` percent of the injured are back in the ranks. */
export function sequelOf(ruleset: Ruleset, state: BattleState, recovered: number): Required<Setup> {
  const veterans = state.armies
    .filter((army) => goesOn(army, state))
    .map((army) => {
      const { key, name, strength, breakingPoint, dice, doctrine, commander } = army;
      const common = { key, name, strength, breakingPoint, dice, doctrine, commander };
      const setup = { ...common, ...ruleset.veteran(army, recovered), heroes: [...army.heroes] };
      return { side: army.side, setup };
    });

  const largestFirst = veterans.toSorted((one, other) => other.setup.strength - one.setup.strength);
  for (const { hero, army } of heroesOf(state).filter(({ army }) => !goesOn(army, state))) {
    largestFirst
      .find(({ side, setup }) => side === army.side && setup.heroes.length < MAX_HEROES)
      ?.setup.heroes.push(hero);
  }
  const { houseRules, bonuses, stakes } = state;
  return { armies: veterans.map(({ setup }) => setup), houseRules, bonuses, stakes };
}
