import { distinct } from '../lists.js';
import { type Refusal, refuseField, within } from '../refusal.js';
import { folded } from '../words.js';
import { battleStarted } from './events.js';
import type { Deed } from './party/party.js';
import { heroesOf, repeatsHero, withDeeds } from './party/roster.js';
import { logged, open, type Play, resume } from './play.js';
import type { Ruleset } from './ruleset.js';
import { type Army, type ArmySetup, type BattleState, lastStanding, type Setup } from './state.js';

/** "Rome" and "rome " are more likely a slip than two enemies. Keys are exact, so "a" may fight "A". */
function areSidesAlike(one: Army, other: Army): boolean {
  if (one.side === other.side || (one.side === one.key && other.side === other.key)) return false;
  return folded(one.side) === folded(other.side);
}

/** Refuses an army that cannot take the field beside those before it. */
export function checkRecruit(ruleset: Ruleset, others: readonly Army[], army: Army): void {
  const refuse = (field: string, message: string): Refusal =>
    refuseField('invalid_input', field, message);

  if (others.some(({ key }) => key === army.key)) {
    throw refuse('key', `repeats "${army.key}": give each army a key of its own`);
  }
  const namesake = others.find((other) => areSidesAlike(other, army));
  if (namesake) {
    throw refuse(
      'side',
      `is "${army.side}", and another is "${namesake.side}": spell allies' sides exactly alike, and enemies' differently`,
    );
  }
  const taken = new Set(heroesOf({ armies: others }).map(({ hero }) => hero.key));
  army.heroes.forEach(({ key }, index) => {
    if (taken.has(key)) throw refuse(`heroes.${index}.key`, repeatsHero(key));
    taken.add(key);
  });
  const fault = ruleset.armyFault?.(army);
  if (fault) throw refuse(fault.field, fault.message);
}

/** Turns a setup into the opening of round 1, or refuses one that cannot be played. */
export function deploy<State extends BattleState, A extends ArmySetup>(
  ruleset: Ruleset<State, A>,
  setup: Setup<A, State['houseRules']>,
): State {
  const state = ruleset.start(setup);
  state.armies.forEach((army, index) => {
    within(`armies.${index}`, () => {
      checkRecruit(ruleset, state.armies.slice(0, index), army);
    });
  });
  if (lastStanding(state.armies)) {
    throw refuseField('invalid_input', 'armies', 'must hold fighting armies of two sides or more');
  }
  return state;
}

/** Logs the start of a battle that has been deployed, and opens its first phase. */
export function begin(play: Play): Play {
  return open(logged(play, battleStarted(play.state)), play.state);
}

export function startBattle(ruleset: Ruleset, setup: Setup, seed: string): Play {
  return begin(resume(deploy(ruleset, setup), { seed, sealed: [] }));
}

/** A stored state, with the defaults of whatever fields its game has gained since. */
export function restored<State extends BattleState>(ruleset: Ruleset<State>, state: State): State {
  const fresh = ruleset.start(state);
  const whole = { ...fresh, ...state, houseRules: fresh.houseRules, armies: fresh.armies };
  const early = whole.deeds.filter((deed: Partial<Deed>) => deed.for === undefined);
  if (early.length === 0) return whole;

  // Release 1.1.0 kept no count of rolls, and a hero's next must not get a die that has been seen.
  const risked = early.flatMap(({ hero, roll }) => (roll ? hero : []));
  const rolled = distinct([...(state.progress?.rolled ?? []), ...risked]);
  const dated = early.map((deed): Deed => ({ ...deed, for: 'battle', round: state.round }));
  const { deeds } = withDeeds(whole, ...dated);
  return { ...whole, deeds, progress: { ...state.progress, rolled } };
}
