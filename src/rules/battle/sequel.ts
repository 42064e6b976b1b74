import type { Ruleset } from './ruleset.js';
import type { Army, ArmySetup, BattleState, Setup } from './state.js';

const isAtLarge = ({ status }: Army): boolean => status !== 'destroyed' && status !== 'surrendered';

/** The setup of the next battle, where `recovered` percent of the injured are back in the ranks. */
export function sequelOf(ruleset: Ruleset, state: BattleState, recovered: number): Required<Setup> {
  const armies = state.armies.filter(isAtLarge).map((army): ArmySetup => {
    const { key, name, strength, breakingPoint, dice, doctrine, commander, heroes } = army;
    const common = { key, name, strength, breakingPoint, dice, doctrine, commander, heroes };
    return { ...common, ...ruleset.veteran(army, recovered) };
  });
  return { armies, houseRules: state.houseRules, bonuses: state.bonuses, stakes: state.stakes };
}
