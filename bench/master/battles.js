import { playDoctrines } from '../../dist/rules/battle/doctrines.js';
import { forecast } from '../../dist/rules/battle/forecast.js';
import { deploy, startBattle } from '../../dist/rules/battle/start.js';
import { stream } from '../../dist/rules/dice/seeded.js';
import { exaltedStrategist } from '../../dist/rules/exalted/doctrine/strategist.js';
import { exalted } from '../../dist/rules/exalted/ruleset.js';
import { openQuestStrategist } from '../../dist/rules/openquest/doctrine/strategist.js';
import { openQuest } from '../../dist/rules/openquest/ruleset.js';

export const EXALTED = { ruleset: exalted, strategist: exaltedStrategist };
export const OPENQUEST = { ruleset: openQuest, strategist: openQuestStrategist };

export const PITCHED = { preset: 'pitched' };

/** Each house rule's alternative, but for the one that would leave objectives worthless. */
export const OTHER_RULES = {
  explode: 'before_discards',
  percentOf: 'starting',
  overcome: 'exceed',
  objectiveBotch: 'lose_progress',
  sizeBonus: 'die_per_doubling',
};

export function virtuesOf(dots) {
  return { valor: dots, conviction: dots, compassion: dots, temperance: dots };
}

/** An Exalted army with an objective, whose commander's Intelligence + Lore is `wits`. */
export function army(key, strength, wits, { commander, ...more } = {}) {
  const [intelligence, lore] = [Math.ceil(wits / 2), Math.floor(wits / 2)];
  return {
    key,
    strength,
    objective: 'Hold',
    commander: { intelligence, lore, ...commander },
    ...more,
  };
}

/** The opening of the Valor phase, after both armies have rolled. */
export function afterTactics(armies, successes, houseRules = {}) {
  const rolled = armies.map((one, index) => ({
    ...one,
    successes: successes[index],
    unallocated: successes[index],
  }));
  return { ...exalted.start({ armies: rolled, houseRules }), phase: 'valor' };
}

/** Two OpenQuest sides with the same assorted armies, each side named for its doctrine. */
export function mirroredSides(armiesASide, seed) {
  const random = stream(seed, 'armies');
  const between = (min, max) => min + Math.floor(random() * (max - min + 1));
  const roster = Array.from({ length: armiesASide }, () => ({
    strength: between(3, 50) * 100,
    equipment: between(0, 2),
    training: between(0, 2),
    specialForces: ['cavalry', 'artillery'].filter(() => random() < 0.3),
    defensivePosition: random() < 0.25,
    fortifications: random() < 0.15,
    canRetreat: random() < 0.8,
    commander: { tactics: between(30, 90), influence: between(30, 90) },
  }));
  return ['master', 'balanced'].flatMap((side) =>
    roster.map((one, index) => ({ ...one, key: `${side}-${index}`, side, doctrine: side })),
  );
}

/** The state in which a battle with no human in it ends. */
export function fight({ ruleset, strategist }, setup, seed) {
  return playDoctrines(ruleset, strategist, startBattle(ruleset, setup, seed)).state;
}

/** A forecast of exactly so many battles, whatever work they take. */
export function foresee({ ruleset, strategist }, setup, trials, seed) {
  return forecast(ruleset, strategist, { opening: deploy(ruleset, setup), trials, seed }, Infinity);
}

/** The first side's wins plus half its draws, in percent, with half of a 95% interval. */
export function scoreOf(forecasts) {
  const sumOf = (share) => forecasts.reduce((sum, one) => sum + one.trials * share(one), 0);
  const battles = sumOf(() => 1);
  const [wins, draws] = [sumOf(({ sides }) => sides[0].win), sumOf(({ draw }) => draw)];
  const mean = (wins + draws / 2) / battles;
  const variance = (wins + draws / 4) / battles - mean ** 2;
  return { mean: 100 * mean, margin: 196 * Math.sqrt(variance / battles) };
}
