import type { Dice } from '../dice/dice.js';
import { MAX_EXPLOSIONS } from '../limits.js';
import { itemAt, sum } from '../lists.js';
import { diceList, figure, men } from '../words.js';
import type { ExaltedHouseRules } from './house-rules.js';
import { D10 } from './pool.js';

export const DIE_COLORS = ['white', 'red', 'black'] as const;
export type DieColor = (typeof DIE_COLORS)[number];

export interface CasualtyPool {
  readonly red: number;
  readonly black: number;
  readonly subtract: number;
}

export interface Ranks {
  readonly strength: number;
  readonly startingStrength: number;
  readonly enemyStrength: number;
}

type LossRules = Pick<ExaltedHouseRules, 'percentOf' | 'leastLoss'>;

/** From this strength up, a percent of an army is ten men or more. */
export const LARGE_ARMY = 1000;

export interface CasualtyDie {
  readonly face: number;
  readonly color: DieColor;
  readonly discarded: boolean;
  readonly explosions: readonly number[];
}

export interface CasualtyRoll {
  readonly dice: readonly CasualtyDie[];
  readonly kept: number;
  readonly subtract: number;
  readonly result: number;
  readonly capped: boolean;
  readonly menLost: number | null;
  readonly survivors: number | null;
}

const NO_EXPLOSIONS: readonly number[] = [];

function explode(source: Dice, face: number): readonly number[] {
  if (face !== D10) return NO_EXPLOSIONS;
  const chain: number[] = [];
  do chain.push(...source.roll(1, D10));
  while (chain.at(-1) === D10 && chain.length < MAX_EXPLOSIONS);
  return chain;
}

/** The index of the one die left when red dice have dropped the lowest, and black the highest. */
function keptIndex(totals: readonly number[], { red, black }: CasualtyPool): number {
  const dice = totals.map((total, index) => ({ total, index }));
  const lowToHigh = dice.sort((one, other) => one.total - other.total);
  return itemAt(lowToHigh.slice(red, lowToHigh.length - black), 0).index;
}

/** The men that a result is a percentage of. */
export function casualtyBase(ranks: Ranks, { percentOf }: LossRules): number {
  switch (percentOf) {
    case 'current':
      return ranks.strength;
    case 'starting':
      return ranks.startingStrength;
    case 'average':
      return (ranks.strength + ranks.enemyStrength) / 2;
  }
}

/** `result` percent, rounded down, but no fewer than the least loss and no more than there are. */
export function menLostTo(result: number, ranks: Ranks, houseRules: LossRules): number {
  const share = Math.floor((result * casualtyBase(ranks, houseRules)) / 100);
  const least = houseRules.leastLoss === 'tens' ? 10 * result : Math.min(1, result);
  return Math.min(ranks.strength, Math.max(share, least));
}

export function rollCasualty(
  source: Dice,
  pool: CasualtyPool,
  ranks: Ranks | null,
  houseRules: ExaltedHouseRules,
): CasualtyRoll {
  const { red, black, subtract } = pool;
  const faces = source.roll(1 + red + black, D10);
  const chains =
    houseRules.explode === 'before_discards' ? faces.map((face) => explode(source, face)) : null;
  const totals = chains?.map((chain, index) => itemAt(faces, index) + sum(chain)) ?? faces;
  const keep = keptIndex(totals, pool);

  const dice = faces.map((face, index): CasualtyDie => ({
    face,
    color: index === 0 ? 'white' : index <= red ? 'red' : 'black',
    discarded: index !== keep,
    explosions: chains?.[index] ?? (index === keep ? explode(source, face) : NO_EXPLOSIONS),
  }));
  const { face, explosions } = itemAt(dice, keep);
  const kept = face + sum(explosions);
  const result = Math.max(0, kept - subtract);
  const menLost = ranks ? menLostTo(result, ranks, houseRules) : 0;
  return {
    dice,
    kept,
    subtract,
    result,
    capped: dice.some((die) => die.explosions.at(-1) === D10),
    menLost: ranks && menLost,
    survivors: ranks && ranks.strength - menLost,
  };
}

function tellDie({ face, explosions }: CasualtyDie): string {
  if (explosions.length === 0) return String(face);
  return explosions.length > 3
    ? `${face}+${sum(explosions)} in ${explosions.length} explosions`
    : [face, ...explosions].join('+');
}

/** The dice and their result, without what it costs. */
export function tellCasualtyDice({ dice, kept, subtract, result }: CasualtyRoll): string {
  let colors = '';
  for (const color of DIE_COLORS) {
    const ofColor = dice.filter((die) => die.color === color);
    if (ofColor.length > 0) colors += `${colors && '; '}${color} ${diceList(ofColor, tellDie)}`;
  }
  const less = subtract > 0 ? `, less ${subtract}` : '';
  return `${colors}. Kept ${kept}${less}: result ${result}.`;
}

export function tellCasualty(roll: CasualtyRoll): string {
  const { menLost, survivors } = roll;
  const cost =
    menLost === null || survivors === null
      ? ''
      : ` ${men(menLost)} lost, ${figure(survivors)} left.`;
  return `Casualty roll: ${tellCasualtyDice(roll)}${cost}`;
}
